%@ title: Nanro (Tapa)
%@ about: Every region has a shaded cell. Where the wall crosses a border, the two regions have different numbers of
%@ about: shaded cells.
%@ group: Regions and marks
%@ needs: joined
#include <regions>.

% The region has N shaded cells.
shaded_count(Region,N) :- region(_,_,Region), N = #count { R,C : region(R,C,Region), black(R,C) }.

% Every region has a shaded cell.
:- shaded_count(_,0).

% Where the wall crosses a border, the two regions have different numbers of shaded cells.
% hint: regions {One} and {Other} cannot both have {N} shaded cell(s) if the wall crosses from r{R}c{C} to r{R2}c{C2}
:- black(R,C), border(R,C,R2,C2), black(R2,C2),
   region(R,C,One), region(R2,C2,Other),
   shaded_count(One,N), shaded_count(Other,N).

#program generate.
new_regions(regions,4,8).

%@ example: accept
%   . # . . #
%   # # # # #
%   # . . 4 #
%   regions:
%   c a c b b
%   c c c c b
%   c c c c b

%@ example: reject
%   . # . . #
%   . # # # #
%   . . . 4 #
%   regions:
%   c a c b b
%   c c c c b
%   c c c c b

%@ example: reject
%   . . . . .
%   . . . . .
%   . . . . #
%   regions:
%   c a c b b
%   c c c c b
%   c c c c b

%@ example: book
%   .  .  .  .  3
%   .  .  6  .  .
%   .  .  .  .  .
%   .  23 .  .  .
%   .  .  .  .  2
%   regions:
%   a a b b b
%   a c c b b
%   a c c c c
%   a d d c e
%   d d e e e
