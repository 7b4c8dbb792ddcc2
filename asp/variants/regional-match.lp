%@ title: Tapa with Regional Match
%@ about: Each of two grids has its own clues and its own wall. The two shadings are alike in the cells marked =, and
%@ about: differ in all others.
%@ group: Several grids
%@ grids: 2
%@ entry: match, =
%@ needs: squares, next_row, next_col, joined

% The cell has the same colour as its counterpart in the second grid: both are shaded, or neither is.
alike(R,C) :- counterpart(R,C,R2,C2), #count { 1 : black(R,C); 2 : black(R2,C2) } != 1.

% The two shadings are alike in a cell marked =.
% hint: the = in r{R}c{C} gives that cell the same colour in both grids
:- layer(match,R,C,"="), not alike(R,C).

% The two shadings differ in a cell without a mark.
% hint: r{R}c{C}, without an =, has different colours in the two grids
:- alike(R,C), not layer(match,R,C,"=").

% The layer belongs to the first grid, and a picture repeats its marks in the second.
extend(drawing).
draw_note((R2,C2),"=") :- layer(match,R,C,"="), counterpart(R,C,R2,C2).

#program generate.
% The marks are read off the two walls.
new_layer(match,R,C,"=") :- alike(R,C).

% A layout is made together with a wall, since this rule reads the shading.
:- not white(_,_).

%@ example: accept
%   . 3 . . .
%   . . . . .
%   . . . . .
%   grid-2:
%   . . . . .
%   . . . . ?
%   . . . . .
%   match:
%   = = = = .
%   = . = = =
%   = . . = =
%   answer:
%   + 3 + # + ~ + + + # #
%   # # # # + ~ # + # # ?
%   # + + + + ~ # # # + +

%@ example: reject
%   . 3 . . .
%   . . . . .
%   . . . . .
%   grid-2:
%   . . . . .
%   . . . . ?
%   . . . . .
%   match:
%   = = = = .
%   = . = = =
%   = . . = =
%   answer:
%   + 3 + # + ~ + + + # +
%   # # # # + ~ # + # # ?
%   # + + + + ~ # # # + +

%@ example: reject
%   . . . . .
%   . . . . .
%   . . . . .
%   grid-2:
%   . . . . .
%   . . . . .
%   . . . . .
%   match:
%   = = = = .
%   = . = = =
%   = . . = =
%   answer:
%   + + + + + ~ + + + + #
%   + # + + + ~ + + + + #
%   + # # + + ~ + + + + +

%@ example: book
%   . . . . .
%   . . . 6 .
%   . . . . .
%   . . 5 . 4
%   . . . . .
%   grid-2:
%   . . . . .
%   . 4 . . .
%   . . . . .
%   . . . . .
%   . . . . .
%   match:
%   = . = . =
%   . . = = =
%   . . = = =
%   = = = = =
%   = . = = .
