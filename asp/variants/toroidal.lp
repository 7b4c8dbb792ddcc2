%@ title: Toroidal Tapa
%@ names: Torus, Toroidal
%@ about: Opposite edges join, for the wall, the 2x2 rule and the clue rings.
%@ group: Other boards
%@ needs: squares, one_grid

% The first row follows the last: the remainder R\H is 0 for that row, and R for any other.
off(next_row).
next_row(R, R\H+1) :- rows(H), R = 1..H.

% The first column follows the last in the same way.
off(next_col).
next_col(C, C\W+1) :- cols(W), C = 1..W.

%@ example: accept
%   # . . #
%   2 . . .
%   . . . .

%@ example: reject
%   # # . .
%   # . . .
%   # # . .

%@ example: book
%   23 .  .  .  .
%   .  .  4  .  .
%   .  .  .  .  .
%   .  12 .  .  .
%   .  .  .  4  .
