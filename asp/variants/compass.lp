%@ title: Compass Tapa
%@ about: The star and the cells with arrows are shaded. The arrows of a cell show every way along the wall to the star
%@ about: that does not pass that cell again.
%@ group: Regions and marks
%@ entry: compass, * or word of nesw
%@ place: compass, n e s w ne ns nw es ew sw
%@ needs: squares, next_row, next_col, joined, one_grid

% The star stands in this cell.
star(R,C) :- layer(compass,R,C,"*").

% arrow(R,C,A,B): an arrow in R,C points at the cell in row A and column B.
arrow(R,C,R-1,C) :- layer(compass,R,C,Word), token_part(Word,_,"n").
arrow(R,C,R,C+1) :- layer(compass,R,C,Word), token_part(Word,_,"e").
arrow(R,C,R+1,C) :- layer(compass,R,C,Word), token_part(Word,_,"s").
arrow(R,C,R,C-1) :- layer(compass,R,C,Word), token_part(Word,_,"w").

% leads_to_star(R,C,A,B): from A,B the wall leads to the star without passing the arrows in R,C.
leads_to_star(R,C,A,B) :- arrow(R,C,_,_), star(A,B).
leads_to_star(R,C,A2,B2) :-
    leads_to_star(R,C,A,B), adjacent(A,B,A2,B2), black(A2,B2),
    (A2,B2) != (R,C).

% The star and the cells with arrows are shaded.
% hint: the star or arrow in r{R}c{C} stands on the wall
:- layer(compass,R,C,_), white(R,C).

% An arrow points along the wall to the star.
% hint: by the arrow in r{R}c{C}, the wall must lead from r{A}c{B} to the star
:- arrow(R,C,A,B), not leads_to_star(R,C,A,B).

% A cell with arrows has one for each way to the star.
% hint: the wall must not lead from r{R}c{C} through r{A}c{B} to the star, as no arrow points that way
:- leads_to_star(R,C,A,B), adjacent(R,C,A,B), not arrow(R,C,A,B).

extend(bad_input).
bad_input(compass,"the layer 'compass' needs exactly one star, *.") :-
    #count { R,C : star(R,C) } != 1.

extend(drawing).
drawn(compass).
draw_text((R,C),"★") :- star(R,C).
draw_arrow((R,C),between((R,C),(A,B))) :- arrow(R,C,A,B).

#program generate.
% A new puzzle has its star in any cell.
{ new_layer(compass,R,C,"*") : cell(R,C) } = 1.

%@ example: accept
%   # # . . 1
%   # . # . #
%   # # # # #
%   compass:
%   . w . . .
%   s . * . .
%   . . . . .

%@ example: reject
%   # # # . 1
%   # . # . #
%   # # # # #
%   compass:
%   . w . . .
%   s . * . .
%   . . . . .

%@ example: reject
%   . . . . .
%   . . . . .
%   . . . # .
%   compass:
%   . . . . .
%   . . * . .
%   . . . . .

%@ example: reject
%   . . # . .
%   . . # . .
%   . . . . .
%   compass:
%   .  .  ns .  .
%   .  .  *  .  .
%   .  .  .  .  .

%@ example: reject
%   # . .
%   # # #
%   compass:
%   e . .
%   . . *

%@ example: reject
%   . . #
%   # # #
%   compass:
%   . . w
%   * . .

%@ example: book
%   .  .  .  .  .
%   .  13 .  .  .
%   .  .  .  .  .
%   .  .  .  4  .
%   .  4  .  .  .
%   compass:
%   . . . . s
%   . . s . .
%   . . . . .
%   . . * . .
%   n . . . .
