%@ title: Hexa Tapa
%@ names: Hexagonal Tapa
%@ about: The cells are hexagons, and a ring has six. No three cells round a corner are all shaded.
%@ group: Other boards
%@ board: hexagons
%@ says: no_pool, No three cells round a corner are all shaded.
off(ring; ring_length; adjacent; block).

% The six positions round a cell, clockwise from the upper left. Rows 2, 4, ... lie half a cell to the right.
beside(R,C,1,R-1,Left;  R,C,2,R-1,Left+1;  R,C,3,R,C+1;  R,C,4,R+1,Left+1;  R,C,5,R+1,Left;  R,C,6,R,C-1) :-
    cell(R,C), Left = C - R\2.

ring(R,C,I,R2,C2)   :- clue(R,C), beside(R,C,I,R2,C2).
ring_length(R,C,6)  :- clue(R,C).
adjacent(R,C,R2,C2) :- beside(R,C,_,R2,C2), cell(R2,C2).

% A block is the three cells round a corner. Taking two corners of each cell takes each corner once.
block((R,C,I), R,C;  (R,C,I), R1,C1;  (R,C,I), R2,C2) :-
    I = 3..4, beside(R,C,I,R1,C1), beside(R,C,I+1,R2,C2), cell(R1,C1), cell(R2,C2).

%@ example: accept
%   ~ # #
%   # 6 #
%   ~ # #

%@ example: reject
%   # #
%   # .
