%@ title: Visionary Tapa
%@ about: A clue has two lists. The first gives the runs in its ring, and the second
%@ about: those in the 16 cells round that ring.
%@ group: Another meaning for clues
%@ spelling: two lists of number or ?
%@ says: clues, A clue's first list gives the runs in the ring around it.
%@ needs: squares, next_row, next_col, ring, counted, joined, means, means_alone, clues, one_grid
#include <stretches>.
#include <matches>.

% outer(I,Down,Across): position I of the outer ring lies so far from the clue. It goes clockwise from the top left.
outer( 3+N, -2,  N) :- N = -2..1.
outer( 7+N,  N,  2) :- N = -2..1.
outer(11+N,  2, -N) :- N = -2..1.
outer(15+N, -N, -2) :- N = -2..1.

% The outer ring is a closed sequence of 16, and its runs are the shaded stretches of that sequence.
wraps((R,C),16)     :- clue(R,C).
lit((R,C),I)        :- clue(R,C), outer(I,Down,Across), black(R+Down,C+Across).
measured((R,C),I,N) :- stretch((R,C),I,N).
listed((R,C),I,V)   :- second_item(R,C,I,V).

% A clue's second list gives the runs in the 16 cells at distance two.
% hint: the cells at distance two from r{R}c{C} must fit the clue's second list
:- written_clue(R,C), not matches((R,C)).

% The tools write a clue by listing the runs of both rings.
extend(true_item).
true_item(R,C,I,N)         :- run(R,C,I,N).
true_item(R,C,second(I),N) :- stretch((R,C),I,N).

%@ example: accept
%   # # #    # #
%   # . #    . #
%   # . 1|11 . #
%   # . .    . #
%   . . .    . .

%@ example: reject
%   1|2 # #
%   .   . .
%   .   . .

%@ example: book
%   .     .     .     .     .
%   2|2   .     .     6|1,1 .
%   .     .     .     .     .
%   .     6|1   .     .     .
%   .     .     .     .     .
