%@ title: Regional Tapa
%@ about: A clue's runs are also the sizes of the shaded groups within its region.
%@ group: Regions and marks
%@ needs: joined
#include <regions>.
#include <areas>.

% A group is an area of shaded cells that ends at the borders of its region. Every group is measured.
inside(group,R,C)      :- black(R,C), region(R,C,_).
apart(group,R,C,R2,C2) :- border(R,C,R2,C2).
asks(group,R,C,Most)   :- region(R,C,Region), region_size(Region,Most).

% The region has a group of N cells, of which R,C is one.
has_group(Region,N,R,C) :- region(R,C,Region), size(group,R,C,N).

% Each shaded group in the region of a clue is as large as one of its runs.
% hint: the clue in r{R}c{C} needs a run of {N} if its region has a group of {N}
:- clue(R,C), region(R,C,Region), has_group(Region,N,_,_), not run(R,C,_,N).

% The next rule counts cells in place of groups: each run of length N stands for N cells in a group of that size.

% Each run of a clue has a shaded group of its size in the region.
% hint: each run of {N} round the clue in r{R}c{C} needs one group of {N} in its region
:- clue(R,C), region(R,C,Region), run(R,C,_,N),
   #sum { 1,Row,Col : has_group(Region,N,Row,Col);
         -Length,I : run(R,C,I,Length), Length = N } != 0.

#program generate.
new_regions(regions,5,9).

%@ example: accept
%   # # . 4 #
%   # . # # #
%   # # # . .
%   regions:
%   b b a a c
%   b b a a a
%   b b a a a

%@ example: reject
%   # # # 4 #
%   # . # # #
%   # # # . .
%   regions:
%   b b a a c
%   b b a a a
%   b b a a a

%@ example: reject
%   . . . 0 .
%   . . . . .
%   . . # . .
%   regions:
%   b b a a c
%   b b a a a
%   b b a a a

%@ example: reject
%   . 1 # . .
%   . . . . .
%   . . . . .
%   regions:
%   b b a a c
%   b b a a a
%   b b a a a

%@ example: book
%   . . 2 . .
%   . . . . .
%   . . . . .
%   3 . . 3 .
%   . . . 1 .
%   regions:
%   a b b c c
%   a a b c d
%   a a b c d
%   e e b c d
%   e e e d d
