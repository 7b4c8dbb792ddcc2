
%@ example: accept
%   right: 1:2 . .
%   left: 1:1 . .
%   3 # ? # #
%   # # # # .
%   . # . # #

%@ example: reject
%   right: 1:2 . .
%   left: 1:1 . .
%   3 # ? # .
%   # # # # .
%   . # . # #
