%@ title: Dissected Tapa
%@ names: Tap-Alike, Разрезанная тапа, Dissected
%@ about: The shaded cells and the white cells, clue cells included, form congruent figures.
%@ group: The wall and the white areas
%@ needs: connected, no_pool, adjacent, block, next_row, next_col, rectangle

% Under the rules that this file needs, congruent figures are always a half-turn of the grid apart.
% docs/rules.md has the reason.

% opposite(R,C,R2,C2): a half-turn of the grid takes the first cell to the second.
opposite(R,C,H+1-R,W+1-C) :- cell(R,C), rows(H), cols(W).

% A half-turn takes the shaded figure to the white one.
% hint: r{R}c{C} and r{R2}c{C2}, a half-turn apart, cannot both be shaded
:- black(R,C), opposite(R,C,R2,C2), black(R2,C2).

% A half-turn takes the white figure to the shaded one.
% hint: r{R}c{C} and r{R2}c{C2}, a half-turn apart, cannot both be white
:- white(R,C), opposite(R,C,R2,C2), white(R2,C2).

%@ example: accept
%   # # .
%   # . .

%@ example: reject
%   # # #
%   # . .

%@ example: reject
%   . . #

%@ example: book
%   .  .  .  .  .  .
%   .  .  .  .  .  .
%   .  .  .  .  .  .
%   .  .  .  .  .  .
%   .  12 14 .  .  .
%   .  .  .  .  .  .
