%@ title: Tapa with Borders
%@ about: The true grid is a rectangle of the given size, rows first, at an unknown place. All shading lies in it, and
%@ about: clues outside it say nothing.
%@ group: Other boards
%@ entry: frame, number x number
%@ says: clues, A clue within the frame gives the runs round it.
%@ needs: squares, next_row, next_col, counted, unread_clues, unread_white, one_grid

frame(Height,Width) :- param_item(frame,1,Height), param_item(frame,3,Width).

% The frame lies somewhere on the grid.
{ corner(1..H+1-Height, 1..W+1-Width) : frame(Height,Width) } = 1 :- rows(H), cols(W).
framed(R..R+Height-1, C..C+Width-1) :- corner(R,C), frame(Height,Width).

% All shading lies within the frame.
:- black(R,C), not framed(R,C).

extend(met; bad_input; drawing).
met(R,C) :- clue(R,C), not framed(R,C).
bad_input(frame,"the frame must fit in the grid, rows first.") :-
    frame(Height,Width), rows(H), cols(W), #count { 1 : not 1 <= Height <= H; 2 : not 1 <= Width <= W } > 0.
draw_border((R,C),(R2,C2)) :- framed(R,C), adjacent(R,C,R2,C2), not framed(R2,C2).

#program generate.
new_item(frame,1,H-(H+1)/4; frame,2,"x"; frame,3,W-(W+1)/4) :- rows(H), cols(W).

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
