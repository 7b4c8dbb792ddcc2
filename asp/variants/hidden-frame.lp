%@ title: Tapa with Borders
%@ about: The true grid is a rectangle of the given size, rows first, at an unknown place. All shading lies in it, and
%@ about: clues outside it say nothing.
%@ group: Other boards
%@ entry: frame, number x number
%@ says: clues, A clue within the frame gives the runs round it.
%@ needs: squares, next_row, next_col, counted, unread_clues, unread_white, one_grid

% The frame has this size. In `frame: 3x4`, the second item is the x.
frame(Height,Width) :- param_item(frame,1,Height), param_item(frame,3,Width).

% The frame lies somewhere on the grid.
{ top_left(1..H+1-Height, 1..W+1-Width) : frame(Height,Width) } = 1 :- rows(H), cols(W).

% The cell lies within the frame.
framed(R..R+Height-1, C..C+Width-1) :- top_left(R,C), frame(Height,Width).

% All shading lies within the frame.
% hint: r{R}c{C} can be shaded only if the frame can take it in
:- black(R,C), not framed(R,C).

% A clue outside the frame says nothing, so it is always met.
extend(met).
met(R,C) :- clue(R,C), not framed(R,C).

extend(bad_input).
bad_input(frame,"the frame must fit in the grid, rows first.") :-
    frame(Height,Width), rows(H), not 1 <= Height <= H.
bad_input(frame,"the frame must fit in the grid, rows first.") :-
    frame(Height,Width), cols(W), not 1 <= Width <= W.

extend(drawing).
draw_border((R,C),(R2,C2)) :- framed(R,C), adjacent(R,C,R2,C2), not framed(R2,C2).

#program generate.
% A new frame has about five sixths of the rows and of the columns, so that its wall can shade a third of the grid.
new_item(frame,1,H-(H+2)/6) :- rows(H).
new_item(frame,2,"x").
new_item(frame,3,W-(W+2)/6) :- cols(W).

%@ example: accept
%   frame: 3x3
%   .  #  #  .  .
%   12 .  #  1  .
%   #  #  #  .  .

%@ example: reject
%   frame: 3x3
%   .  #  #  #  .
%   12 .  #  1  .
%   #  #  #  .  .

%@ example: book
%   frame: 4x4
%   .  4  4  .  .
%   .  .  .  .  .
%   .  .  .  .  .
%   .  22 .  2  .
%   .  .  .  33 .
