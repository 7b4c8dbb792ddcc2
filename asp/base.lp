% The four rules of classic Tapa. A rule file switches one off with a fact: off(no_pool).
% Reads: the puzzle's facts, grid.lp, meaning.lp, start.lp.  Defines: black/2.
%@ solver: --eq=1 --save-progress=0 --no-init-moms

% Any cell may be shaded. (speed/ names the cells that are not worth trying.)
shadable(R,C) :- cell(R,C), not known_white(R,C).
{ black(R,C) } :- shadable(R,C).
#defined known_white/2.


%%%% white_clues

% A clue cell is never shaded.
:- clue(R,C), black(R,C), not off(white_clues).


%%%% no_pool

% No 2x2 block is all shaded.
:- black(R,C), next_col(C,C2), black(R,C2), next_row(R,R2), black(R2,C), black(R2,C2),
   not off(no_pool), not off(block).


%%%% clues

% A clue is met when the 8 positions around it, clockwise from the top left, show a pattern that it allows.
met(R,C) :- clue_text(R,C,Text), not changed(ring),
    next_row(Up,R), next_row(R,Down), next_col(Left,C), next_col(C,Right),
    allows(Text, A1,A2,A3,A4,A5,A6,A7,A8),
    view(Up,Left,A1),    view(Up,C,A2),   view(Up,Right,A3),  view(R,Right,A4),
    view(Down,Right,A5), view(Down,C,A6), view(Down,Left,A7), view(R,Left,A8).

% A clue lists the runs in the ring around it.
:- clue(R,C), not met(R,C), not off(clues).


%%%% connected

% From its start, the wall reaches every neighbour of a shaded cell that it has reached.
reached(R,C)  :- start(R,C), not off(connected).
reached(R2,C) :- reached(R,C), black(R,C), next_row(R,R2; R2,R), shadable(R2,C), not off(adjacent).
reached(R,C2) :- reached(R,C), black(R,C), next_col(C,C2; C2,C), shadable(R,C2), not off(adjacent).

% The shaded cells form one connected wall.
:- black(R,C), not reached(R,C), not off(connected).

% The wall has at least one cell.
:- not start(_,_), not off(connected).
