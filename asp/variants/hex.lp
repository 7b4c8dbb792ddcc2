%@ title: Hexa Tapa
%@ names: Hexagonal Tapa
%@ about: The cells are hexagons, and a ring has six. No three cells round a corner are all shaded.
%@ group: Other boards
%@ board: hexagons
%@ says: no_pool, No three cells round a corner are all shaded.
off(ring; ring_length; adjacent; block).

% beside(R,C,I,R2,C2): R2,C2 is the I-th of the six positions round a cell, clockwise from the upper left.
% Rows 2, 4, ... lie half a cell to the right. So in the rows above and below, the left neighbour has the column C-1
% if R is odd, and C if R is even. That is C - R\2.
beside(R,C,1,R-1,Left)   :- cell(R,C), Left = C - R\2.
beside(R,C,2,R-1,Left+1) :- cell(R,C), Left = C - R\2.
beside(R,C,3,R,C+1)      :- cell(R,C).
beside(R,C,4,R+1,Left+1) :- cell(R,C), Left = C - R\2.
beside(R,C,5,R+1,Left)   :- cell(R,C), Left = C - R\2.
beside(R,C,6,R,C-1)      :- cell(R,C).

% Those six are both the ring of a clue and the neighbours of a cell.
ring(R,C,I,R2,C2)   :- clue(R,C), beside(R,C,I,R2,C2).
ring_length(R,C,6)  :- clue(R,C).
adjacent(R,C,R2,C2) :- beside(R,C,_,R2,C2), cell(R2,C2).

% A block is the three cells round a corner: a cell, and its neighbours I and I+1.
% Taking just the corners with I = 3 and I = 4 of each cell takes each corner once.
block((R,C,I), R,C;
      (R,C,I), R1,C1;
      (R,C,I), R2,C2) :-
    I = 3..4, beside(R,C,I,R1,C1), beside(R,C,I+1,R2,C2),
    cell(R1,C1), cell(R2,C2).

%@ example: accept
%   ~ # #
%   # 6 #
%   ~ # #

%@ example: reject
%   # #
%   # .

%@ example: book
%   1  .  .  .  .
%   .  5  .  .  .
%   2  .  .  .  22
%   1  4  .  .  .
%   .  .  .  .  .
