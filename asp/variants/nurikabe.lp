
%@ example: accept
%   # # # # #
%   # . . ? #
%   # # . . #

%@ example: reject
%   . # # # #
%   # # . ? #
%   # . . . #
