%@ title: Memorized Tapa
%@ about: Where the wall steps from a region with a number into another region, its group within that other region
%@ about: has that many cells.
%@ group: Regions and marks
%@ place: numbers, 1..5
%@ needs: joined
#include <regions>.
#include <areas>.

% The region of this cell has the number N, in any of its cells.
region_number(R,C,N) :- layer(numbers,R2,C2,N), region(R2,C2,Region), region(R,C,Region).

% A group is an area of shaded cells that ends at the borders of its region. Every group is measured.
inside(group,R,C)      :- black(R,C), region(R,C,_).
apart(group,R,C,R2,C2) :- border(R,C,R2,C2).
asks(group,R,C,Most)   :- region(R,C,Region), region_size(Region,Most).

% Where the wall leaves a region with a number, its group in the next region has that many cells.
% hint: a wall that crosses from r{R}c{C} to r{R2}c{C2} needs a group of {N} cell(s) in the region that it enters
:- black(R,C), region_number(R,C,N),
   border(R,C,R2,C2), inside(group,R2,C2),
   not size(group,R2,C2,N).

extend(bad_input).
bad_input((numbers,R,C),"this cell is in no region.") :-
    layer(numbers,R,C,_), not region(R,C,_).
bad_input((numbers,R,C),"this region has another number too.") :-
    layer(numbers,R,C,N), region_number(R,C,Other), Other < N.

#program generate.
new_regions(regions,4,8).

%@ example: accept
%   .  ?? #  #
%   #  .  #  .
%   #  .  #  #
%   #  #  #  .
%   regions:
%   a a a b
%   a a c b
%   c c c c
%   c c c c
%   numbers:
%   . . . .
%   . . . .
%   . . . 1
%   . . . .

%@ example: reject
%   #  ?? #  #
%   #  .  #  .
%   #  .  #  #
%   #  #  #  .
%   regions:
%   a a a b
%   a a c b
%   c c c c
%   c c c c
%   numbers:
%   . . . .
%   . . . .
%   . . . 1
%   . . . .

%@ example: book
%   .  .  .  .  3
%   .  14 .  .  .
%   .  .  .  .  .
%   .  5  .  5  .
%   .  .  .  .  .
%   regions:
%   a b b b b
%   a b c c d
%   a c c d d
%   a a e e d
%   e e e e e
%   numbers:
%   . . . . .
%   . . . . .
%   2 . . . .
%   . . . . .
%   . . . . .
