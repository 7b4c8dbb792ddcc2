%@ title: Neanderthal Tapa
%@ about: In a clue, M is a run of two or more cells. 1 and ? are as usual.
%@ group: Another meaning for clues
%@ symbols: M
%@ generate: 0 1 M 11 1M MM 111 11M 1MM 1111
%@ needs: clues

% M, for "many", stands for a run of two or more cells.
extend(means).
means("M",2..8).

%@ example: accept
%   # # # # #
%   . # . # M
%   # # # # #

%@ example: reject
%   # # # # #
%   . # . . M
%   # # # # #

%@ example: book
%   M . 1 M .
%   . . M M .
%   . . . . .
%   . M . . .
%   . . . . M
