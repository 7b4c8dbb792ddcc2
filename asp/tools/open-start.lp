% For a grid that is grounded before its clues are known. It takes the place of board/start.lp.
% A question names rows and columns whose crossings hold a shaded cell, as the ring of a clue does. The wall starts at
% the first. Every atom here slows each question, so there are only two for a cell.
{ _start_row(R) } :- cell(R,_), not given_black(_,_).
{ _start_col(C) } :- cell(_,C), not given_black(_,_).
anchored.

% A cell that is given as shaded will do as well.
wall_start(R,C) :- (R,C) = #min { (R2,C2) : given_black(R2,C2) }.

wall_start(R,C) :- _start_row(R), _start_col(C), black(R,C), not started_before(R,C).

started_before(R,C+1) :- started_before(R,C), cols(W), C <= W.
started_before(R,C+1) :- wall_start(R,C), not given_black(_,_).
started_before(R+1,1) :- started_before(R,W+1), cols(W), rows(H), R < H.
