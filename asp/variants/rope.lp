
%@ example: accept
%   rope: r4c4 r3c4 r3c3 r4c3 r4c2 r3c2 r3c1
%   . # # #
%   # # . #
%   . # . .
%   # # . 2

%@ example: reject
%   rope: r4c4 r3c4 r3c3 r4c3 r4c2 r3c2 r3c1
%   . # # #
%   # # . #
%   . # # .
%   # # . 2
