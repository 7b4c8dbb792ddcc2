
%@ example: accept
%   # # # . #
%   # . # # #
%   # # 1 . #

%@ example: reject
%   # # # . #
%   # . # # #
%   # . 1 . #
