%@ title: Tapa Pentopool
%@ about: The white areas, with their clue cells, are exactly the given pentominoes. They may be turned and mirrored.
%@ group: The wall and the white areas
%@ entry: pieces, list of letter of FILNPTUVWXYZ
%@ needs: one_grid
#include <polyominoes>.

% Only the given pentominoes may be laid.
shape(5,Letter) :- param_item(pieces,_,Letter).

% The count in the next rule is 1 if a cell is white but in no piece, or in a piece but not white.

% The white cells are those of the pentominoes.
% hint: r{R}c{C} is white exactly when one of the pentominoes covers it
:- cell(R,C), #count { 1 : white(R,C); 2 : lies(R,C,_) } = 1.

% Each white area is one pentomino.
% hint: r{R}c{C} and r{R2}c{C2} can both be white only within one pentomino
:- white(R,C), adjacent(R,C,R2,C2), white(R2,C2), not together(R,C,R2,C2).

% Each of the given pentominoes is used once.
% hint: the pentomino {Letter} must be used as often as it is given
:- shape(5,Letter),
   #sum { 1,Piece : laid(Piece,Letter);
         -1,I : param_item(pieces,I,Letter) } != 0.

% The given pentominoes stand below the grid.
extend(drawing).
draw_piece(pieces,I,R,C) :- param_item(pieces,I,Letter), cell_of_shape(5,Letter,R,C).

#program generate.
% A new puzzle may have any pieces. A letter may come once more for every 70 cells.
{ new_item(pieces,(Letter,Copy),Letter) } :-
    rows(H), cols(W), Copy = 0..H*W/70,
    Letter = ("F";"I";"L";"N";"P";"T";"U";"V";"W";"X";"Y";"Z").

% A layout is made together with a wall, since this rule reads the shading.
:- not white(_,_).

%@ example: accept
%   pieces: L
%   .  #  #  #  #
%   ?? .  .  .  #
%   #  #  #  #  #

%@ example: reject
%   pieces: L
%   #  #  #  #  #
%   ?? .  .  .  #
%   #  #  #  #  #

%@ example: reject
%   pieces: I I
%   . . . . .
%   . . . . .
%   # # # # #

%@ example: reject
%   pieces: I I
%   . . . . .
%   # # # # #

%@ example: book
%   pieces: L N
%   .  .  .  .  1
%   .  14 .  .  .
%   .  .  .  .  .
%   .  .  .  .  .
%   .  .  .  .  .
