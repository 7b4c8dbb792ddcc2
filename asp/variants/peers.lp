%@ title: Peers Tapa
%@ about: The cell opposite each clue, by a half turn of the grid, is white. The runs round it have the same sum as
%@ about: the clue's, and are not the same runs.
%@ group: Another meaning for clues
%@ needs: squares, one_grid
#include <rings>.

% peer(R,C,R2,C2): a half turn of the grid takes the clue in R,C to R2,C2.
peer(R,C,H+1-R,W+1-C) :- clue(R,C), rows(H), cols(W).

% The runs round each peer are measured.
ringed(R2,C2) :- peer(_,_,R2,C2).

% The cell opposite a clue is white.
% hint: r{R2}c{C2}, opposite the clue in r{R}c{C}, must be white
:- clue(R,C), peer(R,C,R2,C2), not white(R2,C2).

% The cell opposite a clue has as many shaded cells round it.
% hint: r{R2}c{C2} needs as many shaded cells round it as the clue in r{R}c{C}
:- clue(R,C), peer(R,C,R2,C2),
   #sum { 1,I : around(R,C,I,Row,Col), black(Row,Col);
         -1,I : around(R2,C2,I,Row,Col), black(Row,Col) } != 0.

% The clue and its peer do not have equally many runs of some length N.
runs_differ(R,C) :-
    peer(R,C,R2,C2), run(R,C,_,N),
    #sum { 1,I : run(R,C,I,N);
          -1,I : ring_run(R2,C2,I,N) } != 0.

% The cell opposite a clue has other runs.
% hint: the clue in r{R}c{C} and the cell opposite it need different runs
:- clue(R,C), not runs_differ(R,C).

%@ example: accept
%   2 # # # #
%   . # . . #
%   # # # # .

%@ example: reject
%   2 # # # #
%   . # . # .
%   # # # # .

%@ example: reject
%   2 . #
%   # # #

%@ example: reject
%   1 # . .

%@ example: book
%   .  .  .  .  .
%   .  .  .  .  .
%   .  .  .  .  .
%   .  13 .  .  4
%   .  .  .  .  .
