
%@ example: accept
%   . . . # 3
%   # . . # #
%   # # # # .
%   regions:
%   b b a a a
%   b b b a a
%   b b b a a

%@ example: reject
%   . . . # 3
%   . # . # #
%   # # # # .
%   regions:
%   b b a a a
%   b b b a a
%   b b b a a
