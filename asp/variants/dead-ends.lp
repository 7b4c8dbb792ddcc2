%@ title: Grouped Dead Ends
%@ about: A shaded cell with exactly one shaded neighbour has a dot on one of its corners.
%@ group: Regions and marks
%@ entry: corners, o
%@ needs: squares, next_row, next_col, joined, one_grid

% The cell has a dot on a corner. A dot lies at the bottom right of R,C, so it touches two rows and two columns.
dotted(R..R+1, C..C+1) :- layer(corners,R,C,"o").

% A dead end of the wall has a dot on a corner.
% hint: a shaded cell in r{R}c{C}, which has no dot, cannot have just one shaded neighbour
:- black(R,C), #count { R2,C2 : adjacent(R,C,R2,C2), black(R2,C2) } = 1, not dotted(R,C).

extend(drawing).
drawn(corners).
draw_circle(between((R,C),(R+1,C+1)),black) :- layer(corners,R,C,"o").

#program generate.
% A new puzzle has about one dot for 16 cells, on inner corners.
{ new_layer(corners,R,C,"o") : cell(R,C), cell(R+1,C+1) } = (H*W+12)/16 :- rows(H), cols(W), H > 1, W > 1.

%@ example: accept
%   #  #  #  #  #
%   12 .  #  .  #
%   .  #  #  #  #
%   corners:
%   o . . . .
%   . o . . .
%   . . . . .

%@ example: reject
%   #  #  #  #  #
%   12 .  #  .  .
%   .  #  #  #  #
%   corners:
%   o . . . .
%   . o . . .
%   . . . . .

%@ example: book
%   . . . . .
%   . 5 . 8 .
%   . . . . .
%   . . . 5 .
%   . . . . .
%   corners:
%   . . . . .
%   . . o . .
%   . . . o .
%   . . . . .
%   . . . . .
