%@ title: Tapa Trimino
%@ names: Tapa Tromino
%@ about: The wall can be cut into groups of three cells.
%@ group: The wall and the white areas
%@ needs: joined

% Each group has a middle cell.
{ middle(R,C) } :- black(R,C).

% A middle cell takes two of its shaded neighbours.
% hint: r{R}c{C} can be the middle of a group of three only with two shaded neighbours
{ takes(R,C,R2,C2) : adjacent(R,C,R2,C2), black(R2,C2), (R,C) != (R2,C2) } = 2 :- middle(R,C).

% The next rule counts the groups of a cell: its own if it is a middle, and one for each middle that takes it.

% The wall can be cut into groups of three cells.
% hint: a shaded cell in r{R}c{C} must lie in exactly one group of three
:- black(R,C), #count { own : middle(R,C); R2,C2 : takes(R2,C2,R,C) } != 1.

% A border shows where two groups meet.
extend(drawing).
draw_border((R,C),(R2,C2)) :-
    black(R,C), adjacent(R,C,R2,C2), black(R2,C2),
    not takes(R,C,R2,C2), not takes(R2,C2,R,C).

%@ example: accept
%   . # . # #
%   3 # . # .
%   . # # # #

%@ example: reject
%   . # . # .
%   3 # . # .
%   . # # # #

%@ example: book
%   .  .  2  .  .
%   .  .  .  13 .
%   .  7  .  6  .
%   .  .  .  .  .
%   .  .  3  .  .
