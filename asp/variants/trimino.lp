
%@ example: accept
%   . # . # #
%   3 # . # .
%   . # # # #

%@ example: reject
%   . # . # .
%   3 # . # .
%   . # # # #
