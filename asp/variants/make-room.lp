%@ title: Make Room for Tapa
%@ names: Make Room
%@ about: Each region of the regions layer holds the same, given number of shaded cells.
%@ group: Regions and marks
%@ needs: one_grid
%@ param: shaded, 0..10000, default 5

% Each region holds exactly the given number of shaded cells.
% hint: region {Region} needs {N} shaded cell(s)
:- layer(regions,_,_,Region), param(shaded,N),
   #count { R,C : black(R,C), layer(regions,R,C,Region) } != N.

#program generate.
% The shaded cells fill from about a half to two thirds of a new region.
new_regions(regions,N+N/2,2*N+1) :- param(shaded,N).

%@ example: 2 solutions
%   shaded: 1
%   . . . .
%   . . . .
%   regions:
%   a a b b
%   a a b b

%@ example: book
%   .  .  .  .  .
%   3  .  .  5  .
%   .  11 .  5  .
%   .  .  .  .  .
%   .  .  .  .  .
%   regions:
%   a a a a b
%   a a b b b
%   a a b c b
%   c a c c b
%   c c c b b
