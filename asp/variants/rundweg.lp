
%@ example: accept
%   . . . . .
%   . . . . .
%   . . . . ?
%   answer:
%   # # # # #
%   + # + # +
%   # # + # #

%@ example: reject
%   . . . . .
%   . . . . .
%   . . . . ?
%   answer:
%   # # # # #
%   + # + # +
%   # # # # #
