% For a grid that is grounded before its clues are known. It takes the place of board/start.lp.
% A question names cells of which one must be shaded, such as the ring of a clue, and the wall starts at the first.
{ _may_start(R,C) } :- cell(R,C), not given_black(_,_).
anchored.

% A cell that is given as shaded will do as well.
start(R,C) :- (R,C) = #min { (R2,C2) : given_black(R2,C2) }.

start(R,C) :- _may_start(R,C), black(R,C), not started_before(R,C).

started_before(R,C+1) :- started_before(R,C), cols(W), C <= W.
started_before(R,C+1) :- _may_start(R,C), black(R,C).
started_before(R+1,1) :- started_before(R,W+1), cols(W), rows(H), R < H.
