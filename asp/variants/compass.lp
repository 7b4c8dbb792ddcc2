
%@ example: accept
%   # # . . 1
%   # . # . #
%   # # # # #
%   compass:
%   . w . . .
%   s . * . .
%   . . . . .

%@ example: reject
%   # # # . 1
%   # . # . #
%   # # # # #
%   compass:
%   . w . . .
%   s . * . .
%   . . . . .
