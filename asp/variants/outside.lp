
%@ example: accept
%   top: . . . > .
%   left: . = .
%   . # # # #
%   # # . # 4
%   . # # # .

%@ example: reject
%   top: . . . > .
%   left: . = .
%   . # # # #
%   # # . # 4
%   . # . # .
