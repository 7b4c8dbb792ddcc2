%@ title: Tapa Loop
%@ about: The wall is one closed ring: every shaded cell has exactly two shaded neighbours.
%@ group: The wall and the white areas

% Every shaded cell has exactly two shaded neighbours.
% hint: a shaded cell in r{R}c{C} needs exactly two shaded neighbours
:- black(R,C), #count { R2,C2 : adjacent(R,C,R2,C2), black(R2,C2) } != 2.

%@ example: accept
%   # # #
%   # 8 #
%   # # #

%@ example: reject
%   # # #
%   # 7 #
%   # # .

%@ example: book
%   .   .   .   .   .
%   .   .   .   .   .
%   .   .   122 .   .
%   4   .   .   .   .
%   .   .   .   .   .
