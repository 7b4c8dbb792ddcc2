% What every board has.
% Reads: the puzzle's facts.  Defines: clue/2, shadable/2, next_row/2, next_col/2.

clue(R,C) :- clue_text(R,C,_).

% Any cell may be shaded. (speed/ names the cells that are not worth trying.)
shadable(R,C) :- cell(R,C), not known_white(R,C).
#defined known_white/2.

% Rings, blocks and neighbours all follow from these two. A border lies round the grid:
% rows 0 and H+1, columns 0 and W+1.
next_row(R,R+1) :- rows(H), R = 0..H, not off(next_row).
next_col(C,C+1) :- cols(W), C = 0..W, not off(next_col).
