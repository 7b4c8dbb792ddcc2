% Defines next_row(R,R2) and next_col(C,C2): the second row or column follows the first.
% Rings, blocks and neighbours all follow from these two.
% Reads: rows/1, cols/1.

% A border lies round the grid: the rows 0 and H+1, and the columns 0 and W+1.
next_row(R,R+1) :- rows(H), R = 0..H, not off(next_row).
next_col(C,C+1) :- cols(W), C = 0..W, not off(next_col).
