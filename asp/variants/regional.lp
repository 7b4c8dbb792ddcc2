
%@ example: accept
%   # # . 4 #
%   # . # # #
%   # # # . .
%   regions:
%   b b a a c
%   b b a a a
%   b b a a a

%@ example: reject
%   # # # 4 #
%   # . # # #
%   # # # . .
%   regions:
%   b b a a c
%   b b a a a
%   b b a a a
