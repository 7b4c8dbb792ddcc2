% Starts the wall on a grid that is grounded before its clues are known. It takes the place of board/start.lp.
% Every atom here slows each solve, so there are only two for a cell.
% Reads: black/2, given_black/2.
% Defines: wall_start/2, anchored/0, and the choices _start_row/1 and _start_col/1.

% A tool assumes some rows and columns whose crossings hold a shaded cell, as the ring of a clue does.
{ _start_row(R) } :- cell(R,_), not given_black(_,_).
{ _start_col(C) } :- cell(_,C), not given_black(_,_).
anchored.

% If the puzzle gives shaded cells, the wall starts at the first of them.
wall_start(R,C) :- (R,C) = #min { (R2,C2) : given_black(R2,C2) }.

% Otherwise it starts at the first shaded crossing.
wall_start(R,C) :- _start_row(R), _start_col(C), black(R,C), not started_before(R,C).

% started_before(R,C): the wall starts before R,C in reading order.
started_before(R,C+1) :- started_before(R,C), cols(W), C <= W.
started_before(R,C+1) :- wall_start(R,C), not given_black(_,_).
started_before(R+1,1) :- started_before(R,W+1), cols(W), rows(H), R < H.

% The wall does start there. This follows from the base rules, but the search would be slow to find it.
:- not wall_start(_,_), not off(connected).
