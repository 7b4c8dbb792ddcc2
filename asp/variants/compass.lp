%@ title: Compass Tapa
%@ about: The star and the cells with arrows are shaded. The arrows of a cell show every way along the wall to the star
%@ about: that does not pass that cell again.
%@ group: Regions and marks
%@ entry: compass, * or word of nesw
%@ place: compass, n e s w ne ns nw es ew sw
%@ needs: squares, next_row, next_col, joined, one_grid

star(R,C) :- layer(compass,R,C,"*").
arrow(R,C,R+Down,C+Across) :- layer(compass,R,C,Word), token_part(Word,_,Way),
    (Way,Down,Across) = ("n",-1,0; "e",0,1; "s",1,0; "w",0,-1).

% From A,B the wall leads to the star without passing the arrows in R,C.
leads(R,C,A,B)   :- arrow(R,C,_,_), star(A,B).
leads(R,C,A2,B2) :- leads(R,C,A,B), adjacent(A,B,A2,B2), black(A2,B2), (A2,B2) != (R,C).

% The star and the cells with arrows are shaded.
:- layer(compass,R,C,_), white(R,C).

% An arrow points along the wall to the star.
:- arrow(R,C,A,B), not leads(R,C,A,B).

% A cell with arrows has one for each way to the star.
:- leads(R,C,A,B), adjacent(R,C,A,B), not arrow(R,C,A,B).

extend(bad_input; drawing).
bad_input(compass,"the layer 'compass' needs exactly one star, *.") :- #count { R,C : star(R,C) } != 1.
drawn(compass).
draw_text((R,C),"★") :- star(R,C).
draw_arrow((R,C),between((R,C),(A,B))) :- arrow(R,C,A,B).

#program generate.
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
