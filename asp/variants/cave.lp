%@ title: Tapa-Cave
%@ about: Clue cells may be shaded. A white clue is a Tapa clue. A shaded one counts the shaded cells that it sees in
%@ about: four directions, itself included. Every white area reaches the edge of the grid.
%@ group: Another meaning for clues
%@ symbols: 9
%@ needs: counted, joined
#include <true-items>.
#include <sight>.
off(white_clues).

% A white clue lists its runs.
true_item(R,C,I,N) :- run(R,C,I,N), white(R,C).

% A shaded clue counts the shaded cells that it sees, and itself.
viewer(R,C) :- clue(R,C), black(R,C).
true_item(R,C,seen,N+1) :- viewer(R,C), N = #count { R2,C2 : sees(R,C,R2,C2) }.

% A white way leads from this cell to the edge or a hole, where a cell has fewer than four neighbours.
reaches_edge(R,C)   :- white(R,C), #count { R2,C2 : adjacent(R,C,R2,C2) } < 4.
reaches_edge(R2,C2) :- reaches_edge(R,C), adjacent(R,C,R2,C2), white(R2,C2).

% Every white area reaches the edge or a hole.
% hint: every white area must reach the edge or a hole
:- white(R,C), not reaches_edge(R,C).

%@ example: accept
%   #  #  #  #
%   #  .  #  .
%   #  .  11 .
%   #  #  .  .

%@ example: reject
%   #  #  #  #
%   #  .  #  .
%   #  #  11 .
%   #  .  .  .

%@ example: accept
%   1
%   answer:
%   #

%@ example: book
%   5   .   .   1   .
%   .   .   .   .   .
%   .   .   11  .   .
%   .   .   113 .   .
%   .   .   .   .   .
