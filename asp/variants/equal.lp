%@ title: Equal Tapa
%@ names: Равная тапа
%@ about: White cells without a clue are as many as shaded cells.
%@ group: The wall and the white areas
%@ needs: one_grid

% White cells without a clue are as many as shaded cells.
% hint: the grid needs as many shaded cells as white cells without a clue
:- #sum { 1,R,C : black(R,C);
         -1,R,C : white(R,C), not clue(R,C) } != 0.

%@ example: accept
%   # # 1
%   2 . .

%@ example: reject
%   # # #
%   2 . .

%@ example: book
%   3  .  .  .  .
%   .  .  .  13 .
%   .  .  .  .  .
%   1  4  .  5  .
%   .  .  .  .  .
