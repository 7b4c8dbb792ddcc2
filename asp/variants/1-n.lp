%@ title: Tapa 1-n
%@ names: Tap Differently, 1toN, Тапа 1-n
%@ about: No two rows have the same number of shaded cells, and no two columns have.
%@ group: The wall and the white areas
%@ needs: squares, one_grid

% The row, or the column, has N shaded cells.
in_row(R,N)    :- cell(R,_), N = #count { C : black(R,C) }.
in_column(C,N) :- cell(_,C), N = #count { R : black(R,C) }.

% No two rows have the same number of shaded cells.
% hint: rows {R} and {R2} cannot both have {N} shaded cell(s)
:- in_row(R,N), in_row(R2,N), R < R2.

% No two columns have the same number of shaded cells.
% hint: columns {C} and {C2} cannot both have {N} shaded cell(s)
:- in_column(C,N), in_column(C2,N), C < C2.

%@ example: accept
%   # # .
%   # . .

%@ example: reject
%   # # #
%   # . .

%@ example: reject
%   #
%   #

%@ example: book
%   .  .  .  .  .
%   .  4  .  .  .
%   .  .  .  23 .
%   .  .  .  .  .
%   .  .  .  .  .
