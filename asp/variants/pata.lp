%@ title: Pata
%@ names: Пата
%@ about: Clues give the runs of white cells instead. Other clue cells count as white.
%@ group: Another meaning for clues

% Clues count white cells. A position off the grid is not white, so it still ends a run.
off(counted).
counted(R,C) :- white(R,C).

%@ example: accept
%   # # #
%   . 11 .

%@ example: reject
%   # # #
%   . 3 .

%@ example: book
%   .  .  .  .  .
%   3  .  .  .  11
%   .  23 .  .  2
%   .  .  .  .  .
%   .  .  .  .  .
