
%@ example: accept
%   . # 4 # #
%   # # # . #
%   # . # # #

%@ example: reject
%   . . 4 # #
%   # # # . #
%   # . # # #
