%@ title: Tapa Star
%@ about: Each row and column has the given number of stars, all on shaded cells. No two stars touch, even at a corner.
%@ group: More than a shading
%@ param: stars, 1..25, default 2
%@ answer: star/2
%@ says: star/2, {cell} holds a star
%@ needs: squares, next_row, next_col, one_grid

% Put stars into some cells.
{ star(R,C) } :- cell(R,C).

% A star stands on a shaded cell.
% hint: r{R}c{C} can hold a star only if it is shaded
:- star(R,C), white(R,C).

% Each row has the given number of stars.
% hint: row {R} needs {N} star(s)
:- cell(R,_), param(stars,N), #count { C : star(R,C) } != N.

% Each column has the given number of stars.
% hint: column {C} needs {N} star(s)
:- cell(_,C), param(stars,N), #count { R : star(R,C) } != N.

% The second cell touches the first, and comes after it in reading order.
touches(R,C,R,C+1)          :- cell(R,C).
touches(R,C,R+1,C+(-1;0;1)) :- cell(R,C).

% No two stars touch, even at a corner.
% hint: the touching cells r{R}c{C} and r{R2}c{C2} cannot both hold a star
:- star(R,C), touches(R,C,R2,C2), star(R2,C2).

extend(bad_input).
bad_input(grid,"the grid is not square. Expected as many rows as columns, since each has the same number of stars.") :-
    rows(H), cols(W), H != W.

extend(drawing).
draw_text((R,C),"★") :- star(R,C).

#program key.
% The key of a line is the positions of its stars, each by its last digit.
key_item(Line,I,I\10) :- key_cell(Line,I,R,C), star(R,C).

#program generate.
% A new puzzle has as many stars as leave some room: one in each line up to 7x7, two up to 12x12, and so on.
new_item(stars,1,(H+2)/5) :- rows(H), H >= 3.

%@ example: accept
%   stars: 1
%   answer-marks: star(1,2) star(2,4) star(3,1) star(4,3)
%   . # # #
%   . # . #
%   # # # .
%   . . # .

%@ example: reject
%   stars: 1
%   . # # #
%   . # . .
%   # # # .
%   . . # .

%@ example: reject
%   stars: 2
%   answer-marks: star(1,1) star(1,2) star(2,4) star(2,5) star(3,1) star(3,7) star(4,3) star(4,4) star(5,6) star(5,7) star(6,2) star(6,3) star(7,5) star(7,6)
%   # # . . . . .
%   # . # # # . .
%   # . # . # . #
%   # # # # . . #
%   # . . # # # #
%   # # # . # . #
%   . . . # # # #

%@ example: book
%   stars: 1
%   .  .  .  .  .
%   .  .  22 .  .
%   4  .  .  13 .
%   .  .  .  .  .
%   2  .  .  .  .
