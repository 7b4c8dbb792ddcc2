
%@ example: accept
%   # # # . .
%   # . # 4 #
%   # # # # #
%   merged:
%   . b b . .
%   . . b . a
%   . . . . a

%@ example: reject
%   # . # . .
%   # . # 4 #
%   # # # # #
%   merged:
%   . b b . .
%   . . b . a
%   . . . . a
