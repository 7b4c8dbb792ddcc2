
%@ example: accept
%   . # # # .
%   # # . # #
%   2 . . # .

%@ example: reject
%   . # . # .
%   # # # # #
%   2 . . # .
