%@ title: Memorized Tapa
%@ about: Where the wall steps from a region with a number into another region, its group within that other region
%@ about: has that many cells.
%@ group: Regions and marks
%@ place: numbers, 1..5
%@ needs: joined
#include <regions>.
#include <areas>.

number(R,C,N) :- layer(numbers,R2,C2,N), region(R2,C2,Region), region(R,C,Region).

inside(group,R,C)      :- black(R,C), region(R,C,_).
apart(group,R,C,R2,C2) :- border(R,C,R2,C2).
asks(group,R,C,Most)   :- region(R,C,Region), region_size(Region,Most).

% Where the wall leaves a region with a number, its group in the next region has that many cells.
:- black(R,C), number(R,C,N), border(R,C,R2,C2), inside(group,R2,C2), not size(group,R2,C2,N).

extend(bad_input).
bad_input((numbers,R,C),"this cell is in no region.") :- layer(numbers,R,C,_), not region(R,C,_).
bad_input((numbers,R,C),"this region has another number too.") :- layer(numbers,R,C,N), number(R,C,M), M < N.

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
