%@ title: Slitherlink Tapa
%@ about: Clue cells may be shaded. A white clue is a Tapa clue. A shaded one counts its sides that do not face a
%@ about: shaded cell. Every white area reaches the edge of the grid.
%@ group: Another meaning for clues
%@ genre: janko tapa loop
%@ needs: squares, next_row, next_col, counted, joined
#include <true-items>.
off(white_clues).

true_item(R,C,I,N)       :- run(R,C,I,N), white(R,C).
true_item(R,C,sides,4-N) :- clue(R,C), black(R,C), N = #count { R2,C2 : adjacent(R,C,R2,C2), black(R2,C2) }.

outdoors(R,C)   :- white(R,C), #count { R2,C2 : adjacent(R,C,R2,C2) } < 4.
outdoors(R2,C2) :- outdoors(R,C), adjacent(R,C,R2,C2), white(R2,C2).

% Every white area reaches the edge or a hole.
:- white(R,C), not outdoors(R,C).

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
