%@ title: Regional Tapa
%@ about: A clue's runs are also the sizes of the shaded groups within its region.
%@ group: Regions and marks
%@ needs: joined
#include <regions>.
#include <areas>.

inside(group,R,C)        :- black(R,C), region(R,C,_).
apart(group,R,C,R2,C2)   :- border(R,C,R2,C2).
asks(group,R,C,Most)     :- region(R,C,Region), region_size(Region,Most).
has_group(Region,N,R,C)  :- region(R,C,Region), size(group,R,C,N).

% Each shaded group in the region of a clue is as large as one of its runs.
:- clue(R,C), region(R,C,Region), has_group(Region,N,_,_), not run(R,C,_,N).

% Each run of a clue has a shaded group of its size in the region.
:- clue(R,C), region(R,C,Region), run(R,C,_,N),
    #sum { 1,A,B : has_group(Region,N,A,B); -M,I : run(R,C,I,M), M = N } != 0.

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
