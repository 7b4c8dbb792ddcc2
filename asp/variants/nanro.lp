
%@ example: accept
%   . # . . #
%   # # # # #
%   # . . 4 #
%   regions:
%   c a c b b
%   c c c c b
%   c c c c b

%@ example: reject
%   . # . . #
%   . # # # #
%   . . . 4 #
%   regions:
%   c a c b b
%   c c c c b
%   c c c c b
