%@ title: Tapa Borders
%@ about: Of the two cells at an edge marked x, exactly one is shaded. At an edge marked = they are alike.
%@ group: Regions and marks
%@ place: right-edge bottom-edge, x =
%@ needs: squares, one_grid

% The edge between these two cells has this mark.
marked(R,C,R,C2,Mark) :- layer(right_edge,R,C,Mark), next_col(C,C2).
marked(R,C,R2,C,Mark) :- layer(bottom_edge,R,C,Mark), next_row(R,R2).

% Of the two cells at an x, exactly one is shaded.
% hint: the x between r{R}c{C} and r{R2}c{C2} gives them different colours
:- marked(R,C,R2,C2,"x"), #count { 1 : black(R,C); 2 : black(R2,C2) } != 1.

% The two cells at an = are alike.
% hint: the = between r{R}c{C} and r{R2}c{C2} gives them the same colour
:- marked(R,C,R2,C2,"="), #count { 1 : black(R,C); 2 : black(R2,C2) } = 1.

%@ example: accept
%   # # .
%   right-edge:
%   = x .

%@ example: reject
%   # # .
%   right-edge:
%   x . .

%@ example: reject
%   .
%   #
%   bottom-edge:
%   =
%   .

%@ example: book
%   .  .  .  .  .
%   .  .  .  .  22
%   .  .  .  .  .
%   .  .  12 .  .
%   .  .  .  .  .
%   right-edge:
%   x . . . .
%   . . . . .
%   . . . . .
%   . . . . .
%   . . . . .
%   bottom-edge:
%   . . . . .
%   x . . . .
%   . . . . .
%   . . . . .
%   . . . . .
