%@ title: Nurikabe Tapa
%@ about: Every white area holds exactly one clue. That clue has one run, as long as the area is large.
%@ group: The wall and the white areas
%@ needs: white_clues
#include <areas>.

% An island is a white area. The one round each clue is measured up to the length of the longest possible run.
inside(island,R,C)       :- white(R,C).
asks(island,R,C,Longest) :- clue(R,C), ring_length(R,C,Longest).

% A clue has one run.
% hint: the clue in r{R}c{C} needs exactly one run
:- clue(R,C), #count { I : run(R,C,I,_) } != 1.

% A white area is as large as its clue's run is long.
% hint: a run of {N} round r{R}c{C} needs a white area of {N} cell(s) there
:- clue(R,C), run(R,C,_,N), not size(island,R,C,N).

% A white area holds only one clue.
% hint: the clues in r{R}c{C} and r{R2}c{C2} must lie in different white areas
:- clue(R,C), area(island,R,C,R2,C2), clue(R2,C2), (R,C) != (R2,C2).

% Every white area holds a clue.
% hint: a white cell in r{R}c{C} must lie in the area of some clue
:- white(R,C), not area(island,_,_,R,C).

#program generate.
% Walls are rare, and one is found much sooner among small and compact areas. Those take more clues, so a small grid
% does without.
is_compact :- first_try, rows(H), cols(W), H*W > 100.
:- is_compact, run(_,_,_,7..8).
:- is_compact, area(island,R,C,R2,C2), |R-R2| + |C-C2| = 4.

%@ example: accept
%   # # # # #
%   # . . ? #
%   # # . . #

%@ example: reject
%   . # # # #
%   # # . ? #
%   # . . . #

%@ example: reject
%   # . 0

%@ example: reject
%   . 1 #

%@ example: reject
%   2x2
%   2 2
%   # #

%@ example: book
%   2 . . . .
%   . . . . .
%   . . . 6 .
%   . 5 . . .
%   . . . . .
