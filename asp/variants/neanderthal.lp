
%@ example: accept
%   # # # # #
%   . # . # M
%   # # # # #

%@ example: reject
%   # # # # #
%   . # . . M
%   # # # # #
