% For hints. Reads: expected(R,C,Holds) and expected(Mark,Holds), what the whole puzzle forces: 1 for shaded or true.
% The value of a cell or mark follows from the rules that are switched on when no model of them has it otherwise.
%@ solver: --heuristic=Domain,92
#defined expected/2.
#defined expected/3.

% A model is easiest to find close to the solution.
#heuristic black(R,C) : expected(R,C,Holds). [2*Holds-1@1,sign]
#heuristic answer(Mark) : expected(Mark,Holds). [2*Holds-1@1,sign]
#heuristic black(R,C) : expected(R,C,_). [1,level]
#heuristic answer(Mark) : expected(Mark,_). [1,level]

% One model that differs in many cells and marks shows that none of them follows, so each query names those in doubt.
{ _in_doubt(R,C) } :- expected(R,C,_).
{ _in_doubt(Mark) } :- expected(Mark,_).
#heuristic black(R,C) : expected(R,C,0), _in_doubt(R,C). [2@2,true]
#heuristic black(R,C) : expected(R,C,1), _in_doubt(R,C). [2@2,false]
#heuristic answer(Mark) : expected(Mark,0), _in_doubt(Mark). [2@2,true]
#heuristic answer(Mark) : expected(Mark,1), _in_doubt(Mark). [2@2,false]

% Once a cell is known to be shaded, the wall may as well start there: that leaves less to search.
#external _anchor(R,C) : cell(R,C).
anchored   :- _anchor(_,_).
wall_start(R,C) :- _anchor(R,C), black(R,C).
