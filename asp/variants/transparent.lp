%@ title: Transparent Tapa
%@ about: Clue cells may be shaded. A clue still describes its ring of 8.
%@ group: Another meaning for clues

% Clue cells may be shaded.
off(white_clues).

%@ example: accept
%   1 . .
%   answer:
%   # # .

%@ example: 4 solutions
%   1 . .

%@ example: book
%   .  .  .  .  .
%   12 .  .  4  .
%   .  .  12 .  .
%   .  .  13 6  .
%   .  .  .  .  .
