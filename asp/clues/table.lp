% The fast form of general.lp, for as long as every clue has the usual ring of 8 and the same way to read it.
% Reads: fits/9.  Defines: met/2.

% A clue sees 1 where a position is shaded and 0 elsewhere, the border included.
% (vocabulary/counted.lp takes over when a rule file has clues count other cells.)
view(R,C,1) :- black(R,C), not changed(counted).
view(R,C,0) :- rows(H), cols(W), R = 0..H+1, C = 0..W+1, not black(R,C), not changed(counted).

% A clue allows the patterns that fit it, turned any way.
allows(Text, A1,A2,A3,A4,A5,A6,A7,A8) :- fits(Text, A1,A2,A3,A4,A5,A6,A7,A8).
allows(Text, A2,A3,A4,A5,A6,A7,A8,A1) :- allows(Text, A1,A2,A3,A4,A5,A6,A7,A8).

% A clue is met when the 8 positions around it, clockwise from the top left, show a pattern that it allows.
met(R,C) :- clue_text(R,C,Text),
    next_row(Up,R), next_row(R,Down), next_col(Left,C), next_col(C,Right),
    allows(Text, A1,A2,A3,A4,A5,A6,A7,A8),
    view(Up,Left,A1),    view(Up,C,A2),   view(Up,Right,A3),  view(R,Right,A4),
    view(Down,Right,A5), view(Down,C,A6), view(Down,Left,A7), view(R,Left,A8).
