%@ title: Slitherlink Tapa
%@ about: Clue cells may be shaded. A white clue is a Tapa clue. A shaded one counts its sides that do not face a
%@ about: shaded cell. Every white area reaches the edge of the grid.
%@ group: Another meaning for clues
%@ genre: janko tapa loop
%@ needs: squares, next_row, next_col, counted, joined
#include <true-items>.
off(white_clues).

% A white clue lists its runs.
true_item(R,C,I,N) :- run(R,C,I,N), white(R,C).

% A shaded clue counts those of its four sides that face no shaded cell.
true_item(R,C,sides,4-Shaded) :-
    clue(R,C), black(R,C),
    Shaded = #count { R2,C2 : adjacent(R,C,R2,C2), black(R2,C2) }.

% A white way leads from this cell to the edge or a hole, where a cell has fewer than four neighbours.
reaches_edge(R,C)   :- white(R,C), #count { R2,C2 : adjacent(R,C,R2,C2) } < 4.
reaches_edge(R2,C2) :- reaches_edge(R,C), adjacent(R,C,R2,C2), white(R2,C2).

% Every white area reaches the edge or a hole.
% hint: every white area must reach the edge or a hole
:- white(R,C), not reaches_edge(R,C).

%@ example: accept
%   . . . . .
%   . . . . .
%   . . . . ?
%   answer:
%   # # # # #
%   + # + # +
%   # # + # #

%@ example: reject
%   . . . . .
%   . . . . .
%   . . . . ?
%   answer:
%   # # # # #
%   + # + # +
%   # # # # #

%@ example: accept
%   1 #

%@ example: book
%   . 1 . . .
%   . . . 3 .
%   3 . 4 . .
%   3 . . 6 .
%   . . . . .
