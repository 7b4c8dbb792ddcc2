%@ title: Tapa and Pata
%@ about: The same clues hold in two grids, each with a wall of its own. In the first they give the shaded runs, and in
%@ about: the second the white runs.
%@ group: Several grids
%@ grids: 2, same clues
%@ needs: squares, next_row, next_col, joined, counted

% Clues count the shaded cells in the first grid, and the white cells in the second.
off(counted).
counted(R,C) :- grid(1,R,C), black(R,C).
counted(R,C) :- grid(2,R,C), white(R,C).

%@ example: accept
%   . . . .
%   . 4 . .
%   . . . .
%   answer:
%   + + + # ~ + + + #
%   # 4 + # ~ + 4 # #
%   # # # # ~ # # # +

%@ example: reject
%   . . . .
%   . 4 . .
%   . . . .
%   answer:
%   + + + # ~ + + + #
%   # 4 + # ~ # 4 # #
%   # # # # ~ # # # +

%@ example: reject
%   1 .
%   answer:
%   1 # ~ 1 #

%@ example: book
%   .  .  .  22 .
%   .  5  .  .  .
%   .  3  .  .  .
%   .  .  .  .  2
%   1  .  .  2  .
