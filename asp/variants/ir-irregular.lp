%@ title: Ir-irregular Tapa
%@ about: Each region is all shaded or all white. Clues count cells as usual.
%@ group: Regions and marks
#include <regions>.

% A region is all shaded or all white.
% hint: r{R}c{C} and r{R2}c{C2} lie in one region and so have one colour
:- region(R,C,Region), white(R,C), region(R2,C2,Region), black(R2,C2).

#program generate.
new_regions(regions,1,3).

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

%@ example: book
%   .  .  .  .  .
%   .  .  .  .  .
%   .  .  15 .  .
%   .  .  .  .  3
%   .  .  .  .  .
%   regions:
%   a b b c d
%   a e e d d
%   a f g g g
%   h i j k l
%   i i k k m
