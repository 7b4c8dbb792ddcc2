%@ title: No Squares Tapa
%@ names: Тапа без квадратов, No Squares
%@ about: No 2x2 block is all white. Clue cells are white.
%@ group: The wall and the white areas

% No 2x2 block is all white.
:- block(Block,_,_), white(R,C) : block(Block,R,C).

%@ example: accept
%   # # .
%   2 . .

%@ example: reject
%   # . .
%   # . 0

%@ example: book
%   .  .  .  .  .
%   .  5  .  .  12
%   .  .  .  .  .
%   .  23 .  7  .
%   .  .  .  .  .
