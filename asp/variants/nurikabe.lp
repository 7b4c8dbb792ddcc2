%@ title: Nurikabe Tapa
%@ about: Every white area holds exactly one clue. That clue has one run, as long as the area is large.
%@ group: The wall and the white areas
%@ needs: white_clues
#include <areas>.

% An island is a white area. The one round each clue is measured up to the length of the longest possible run.
inside(island,R,C)       :- white(R,C).
asks(island,R,C,Longest) :- clue(R,C), ring_length(R,C,Longest).

% A clue has one run.
:- clue(R,C), #count { I : run(R,C,I,_) } != 1.

% A white area is as large as its clue's run is long.
:- clue(R,C), run(R,C,_,N), not size(island,R,C,N).

% A white area holds only one clue.
:- clue(R,C), area(island,R,C,R2,C2), clue(R2,C2), (R,C) != (R2,C2).

% Every white area holds a clue.
:- white(R,C), not area(island,_,_,R,C).

#program generate.
% Walls are rare, and one is found much sooner among compact areas. Those take more clues, so a small grid does without.
:- first_try, rows(H), cols(W), H*W > 100, area(island,R,C,R2,C2), |R-R2| + |C-C2| = 4.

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
