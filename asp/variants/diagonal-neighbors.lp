%@ title: Tapa [Diagonal Neighbours]
%@ names: Тапа [Соседи по диагонали], Diagonal Neighbours, Diagonal Neighbors
%@ about: Every shaded cell has a shaded diagonal neighbour.
%@ group: The wall and the white areas
%@ needs: squares

% A shaded cell lies diagonally beside R,C: its row comes just after or just before R, and so does its column for C.
has_shaded_diagonal(R,C) :-
    black(R2,C2),
    next_row(R,R2; R2,R),
    next_col(C,C2; C2,C).

% Every shaded cell has a shaded diagonal neighbour.
% hint: a shaded cell in r{R}c{C} needs a shaded diagonal neighbour
:- black(R,C), not has_shaded_diagonal(R,C).

%@ example: accept
%   # # .
%   . # #

%@ example: reject
%   # # .
%   . # .

%@ example: book
%   .  3  .  3  .
%   .  .  5  .  .
%   .  .  .  .  .
%   .  .  .  12 .
%   .  .  .  .  .
