
%@ example: accept
%   sizes: 3 5
%   . # . . 1
%   . # . . #
%   . # # # #

%@ example: reject
%   sizes: 3 5
%   . . . . 1
%   # # . . #
%   . # # # #
