%@ title: Pentapa
%@ about: The wall can be cut into exactly the given pentominoes. They may be turned and mirrored.
%@ group: The wall and the white areas
%@ entry: pieces, list of letter of FILNPTUVWXYZ
%@ needs: joined, one_grid
#include <polyominoes>.

% Only the given pentominoes may be laid.
shape(5,Letter) :- param_item(pieces,_,Letter).

% The count in the next rule is 1 if a cell is shaded but in no piece, or in a piece but not shaded.

% The wall is cut into pentominoes.
% hint: r{R}c{C} is shaded exactly when one of the pentominoes covers it
:- cell(R,C), #count { 1 : black(R,C); 2 : lies(R,C,_) } = 1.

% Each of the given pentominoes is used once.
% hint: the pentomino {Letter} must be used as often as it is given
:- shape(5,Letter),
   #sum { 1,Piece : laid(Piece,Letter);
         -1,I : param_item(pieces,I,Letter) } != 0.

% A border shows where two pieces meet.
extend(drawing).
draw_border((R,C),(R2,C2)) :- lies(R,C,_), adjacent(R,C,R2,C2), lies(R2,C2,_), not together(R,C,R2,C2).

% The given pentominoes stand below the grid.
draw_piece(pieces,I,R,C) :- param_item(pieces,I,Letter), cell_of_shape(5,Letter,R,C).

#program generate.
% A new puzzle has a piece for every 9 cells, which shades a little over half of the grid. A letter may come once more
% for every 100 cells. P is left out, since it has a 2x2 block.
{ new_item(pieces,(Letter,Copy),Letter) :
    Letter = ("F";"I";"L";"N";"T";"U";"V";"W";"X";"Y";"Z"), Copy = 0..H*W/100 } = (H*W+4)/9 :-
    rows(H), cols(W).

%@ example: accept
%   pieces: N U
%   #  12 #  #
%   #  .  .  #
%   #  #  #  #
%   .  #  .  .

%@ example: reject
%   pieces: N U
%   .  12 #  #
%   #  #  .  #
%   .  #  #  #
%   #  #  .  .

%@ example: book
%   pieces: I U V
%   . . . . .
%   . . . . .
%   . . . . 2
%   . . . 5 .
%   . . . . .
