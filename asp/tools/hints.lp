% For hints. Reads: expected(R,C,Colour), the colours that the whole puzzle forces.
% A cell follows from the rules that are switched on when it is as expected in every model of them.
%@ solver: --heuristic=Domain,92
#defined expected/3.

as_expected(R,C) :- expected(R,C,black), black(R,C).
as_expected(R,C) :- expected(R,C,white), not black(R,C).

% A model that gets many cells wrong clears them all at once.
#heuristic black(R,C) : expected(R,C,black). [-1,sign]
#heuristic black(R,C) : expected(R,C,white). [1,sign]

% Once a cell is known to be shaded, the wall may as well start there: that leaves less to search.
#external _anchor(R,C) : cell(R,C).
anchored   :- _anchor(_,_).
start(R,C) :- _anchor(R,C), black(R,C).
