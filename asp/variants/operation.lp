
%@ example: accept
%   left: -1 . .
%   top: . . *1 . .
%   . # # . #
%   3 # . . #
%   . # # # #

%@ example: reject
%   left: -1 . .
%   top: . . *1 . .
%   . # . # #
%   3 # . . #
%   . # # # #
