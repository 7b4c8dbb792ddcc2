% The grid, and how it looks to a clue.
% Reads: the puzzle's facts.  Defines: clue/2, next_row/2, next_col/2, view/3, allows/9.

% The setter's tools decide for themselves which clues stand.
clue(R,C) :- clue_text(R,C,_), not changed(clue).

% Rings, blocks and neighbours all follow from these two. A border lies round the grid:
% rows 0 and H+1, columns 0 and W+1.
next_row(R,R+1) :- rows(H), R = 0..H, not off(next_row).
next_col(C,C+1) :- cols(W), C = 0..W, not off(next_col).

% A clue sees 1 where a position is shaded and 0 elsewhere, the border included.
% (vocabulary/counted.lp takes over when a rule file has clues count other cells.)
view(R,C,1) :- black(R,C), not changed(counted).
view(R,C,0) :- rows(H), cols(W), R = 0..H+1, C = 0..W+1, not black(R,C), not changed(counted).

% A clue allows the patterns that fit it (meaning.lp), turned any way.
allows(Text, A1,A2,A3,A4,A5,A6,A7,A8) :- fits(Text, A1,A2,A3,A4,A5,A6,A7,A8).
allows(Text, A2,A3,A4,A5,A6,A7,A8,A1) :- allows(Text, A1,A2,A3,A4,A5,A6,A7,A8).
