
%@ example: accept
%   . . . 1 .
%   . . . . #
%   . . . . #
%   regions:
%   a h f g g
%   b b f g d
%   e e f f c

%@ example: reject
%   . . . 1 .
%   . . . . #
%   . . . # #
%   regions:
%   a h f g g
%   b b f g d
%   e e f f c
