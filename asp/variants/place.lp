
%@ example: accept
%   to-place: 2 11
%   . . . .
%   . # . #
%   . # # #
%   . # 5 #
%   grey:
%   . . * .
%   * . . .
%   . . . .
%   . . . .

%@ example: reject
%   to-place: 2 11
%   . . . #
%   . . . #
%   # # # #
%   . # 5 #
%   grey:
%   . . * .
%   * . . .
%   . . . .
%   . . . .
