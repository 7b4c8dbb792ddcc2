% For hints. Reads: expected(R,C,Holds) and expected(Mark,Holds), what the whole puzzle forces: 1 for shaded or true.
% A part of the answer follows from the rules that are switched on when it is as expected in every model of them.
%@ solver: --heuristic=Domain,92
#defined expected/2.
#defined expected/3.

as_expected((R,C)) :- expected(R,C,1), black(R,C).
as_expected((R,C)) :- expected(R,C,0), not black(R,C).
as_expected(Mark)  :- expected(Mark,1), answer(Mark).
as_expected(Mark)  :- expected(Mark,0), not answer(Mark).

% A model that gets many parts wrong clears them all at once.
#heuristic black(R,C) : expected(R,C,Holds). [1-2*Holds,sign]
#heuristic answer(Mark) : expected(Mark,Holds). [1-2*Holds,sign]

% Once a cell is known to be shaded, the wall may as well start there: that leaves less to search.
#external _anchor(R,C) : cell(R,C).
anchored   :- _anchor(_,_).
start(R,C) :- _anchor(R,C), black(R,C).
