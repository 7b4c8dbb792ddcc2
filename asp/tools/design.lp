% Designs a wall with clues for the generator.
% Reads: twin/4, the cells that symmetry pairs; place/2, where a clue must go; themed/2, cells that the draft may
% keep white; leans_white/2, a random few.
#defined twin/4.
#defined placed/2.
#defined place/2.
#defined room/2.
#defined themed/2.
#defined leans_white/2.

% Clues lie symmetrically, and in their places.
:- clue(R,C), twin(R,C,R2,C2), not clue(R2,C2).
:- place(R,C), not clue(R,C).

open(R,C) :- cell(R,C), not given_black(R,C), not given_white(R,C).

% Draw the wall at random, then put in as many clues as the rules allow. The generator erases most of them.
% The wall is drawn in blocks of 4x4 cells, one after another, so a part that is cut off shows while it is easy to join.
#heuristic black(R,C) : open(R,C). [3000-(R/4)*100-C/4,level]
#heuristic black(R,C) : leans_white(R,C). [-1,sign]
#heuristic clue(R,C) : open(R,C). [1,true]
#heuristic placed((R,C,Name),Value) : candidate((R,C,Name),Value). [1,true]

% Where the rules leave few walls, a random one is hard to mend. The solver then only starts with the cells, and turns
% to whatever its conflicts are about.
#external _searching.
#heuristic black(R,C) : open(R,C). [1,init]
#heuristic black(R,C) : _searching, open(R,C). [0@1,level]
#heuristic clue(R,C) : _searching, open(R,C). [0@1,level]

% The rest are wishes: constraints that make a better puzzle, and that hold only while the generator assumes them.
% The most important has the number 1. The generator gives one up if the rules leave no room for it.
#external _wish(1..4). [free]

% A busy cell is shaded, or is one that the draft may keep white.
busy(R,C) :- black(R,C).
busy(R,C) :- themed(R,C).

% These are spelt out, since a conditional literal takes several times as long to ground.

% No 3x3 area is all white, and nor is a side of the grid.
middle(R+(-1..1),C+(-1..1)) :- open(R,C).
:- _wish(1), middle(R,C), cell(R-1,C-1), cell(R+1,C+1),
    not busy(R-1,C-1), not busy(R-1,C), not busy(R-1,C+1),
    not busy(R,C-1),   not busy(R,C),   not busy(R,C+1),
    not busy(R+1,C-1), not busy(R+1,C), not busy(R+1,C+1).
:- _wish(1), rows(H), R = (1;H), open(R,_), not busy(R,C) : cols(W), C = 1..W.
:- _wish(1), cols(W), C = (1;W), open(_,C), not busy(R,C) : rows(H), R = 1..H.

% Each new clue has a shaded cell beside it. A 0 gives too much away, and under some rules it cannot be erased.
:- _wish(2), room(R,C), clue(R,C), not place(R,C),
    not black(R-1,C-1), not black(R-1,C), not black(R-1,C+1),
    not black(R,C-1),                     not black(R,C+1),
    not black(R+1,C-1), not black(R+1,C), not black(R+1,C+1).

% Every cell has a clue near it, or better beside it. That goes far towards a single solution.
lonely(R,C) :- middle(R,C),
    not clue(R-1,C-1), not clue(R-1,C), not clue(R-1,C+1),
    not clue(R,C-1),   not clue(R,C),   not clue(R,C+1),
    not clue(R+1,C-1), not clue(R+1,C), not clue(R+1,C+1).
:- _wish(3), open(R,C), lonely(R-1,C-1), lonely(R-1,C+1), lonely(R+1,C-1), lonely(R+1,C+1).
:- _wish(4), open(R,C), lonely(R,C).

% Between a draft's places, the generator may assume that no cell can change its colour unseen by all clues.
% Under the classic rules, each wall that is an only solution is steady in that way. Under others it is a good guess.
#external _steady. [free]
unseen(R,C) :-
    _steady, place(_,_), open(R,C), lonely(R,C),
    not changed(no_pool), not changed(adjacent), not changed(ring).

% An unseen white cell beside the wall would complete a 2x2 block.
beside(R,C,R+Down,C+Across) :- unseen(R,C), (Down,Across) = (0,1; 1,0; 0,-1; -1,0), black(R+Down,C+Across).
would_pool(R,C) :- beside(R,C,R2,C), beside(R,C,R,C2), black(R2,C2).
:- beside(R,C,_,_), not black(R,C), not would_pool(R,C).

% An unseen shaded cell is no dead end.
:- unseen(R,C), black(R,C), #count { R2,C2 : beside(R,C,R2,C2) } < 2.
