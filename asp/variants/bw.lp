%@ title: B&W Tapa
%@ names: Yin-Yang, Black and White, Чёрно-белая тапа
%@ about: White cells, clue cells included, are connected, and no 2x2 block is all white.
%@ group: The wall and the white areas
%@ needs: one_grid

% No 2x2 block is all white.
:- block(Block,_,_), white(R,C) : block(Block,R,C).

% first_so_far(R,C): no cell is white before R,C in reading order.
first_so_far(1,1).
first_so_far(R,C+1) :- first_so_far(R,C), not white(R,C), cols(W), C < W.
first_so_far(R+1,1) :- first_so_far(R,W), not white(R,W), cols(W), rows(H), R < H.

% The white area starts at the first white cell, and reaches the neighbours of each of its cells.
reached(R,C)   :- first_so_far(R,C), white(R,C).
reached(R2,C2) :- reached(R,C), white(R,C), adjacent(R,C,R2,C2).

% The white cells are connected.
% hint: all white cells must be connected
:- white(R,C), not reached(R,C).

%@ example: accept
%   # # #
%   . 3 .

%@ example: reject
%   # # #
%   . # .

%@ example: reject
%   # . .
%   . . .

%@ example: book
%   . 2 . 3 .
%   . . . . .
%   . . . . .
%   . 6 . . .
%   . . . . .
