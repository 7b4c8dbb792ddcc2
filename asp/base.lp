% The rules of classic Tapa. A rule file switches one off with a fact: off(no_pool).
% The words that they use are defined in board/ and clues/.
%@ about: Shade cells to form one connected wall with no 2x2 block. Clue cells stay white, and give the lengths
%@ about: of the shaded runs in the ring round them, in any order. Runs are at least one white cell apart.
%@ about: A ? is a run of any length.
%@ solver: --eq=1 --save-progress=0 --no-init-moms

% Plain clingo takes the definitions from this file. tapa loads only those that a puzzle needs.
#include "plain-clingo.lp".

% Shade some cells.
{ black(R,C) } :- shadable(R,C).

% A clue cell is never shaded.
:- clue(R,C), black(R,C), not off(white_clues).

% No 2x2 block is all shaded.
:- pool(Block), not off(no_pool).

% A clue lists the runs in the ring around it.
:- clue(R,C), not met(R,C), not off(clues).

% The shaded cells form one connected wall.
:- black(R,C), not wall_reaches(R,C), not off(connected).

% The wall has at least one cell.
:- not black(_,_), not off(connected).
