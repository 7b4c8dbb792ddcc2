% next_row(R,R2), next_col(C,C2): rings, blocks and neighbours all follow from these two.
% A border lies round the grid: rows 0 and H+1, columns 0 and W+1.

next_row(R,R+1) :- rows(H), R = 0..H, not off(next_row).
next_col(C,C+1) :- cols(W), C = 0..W, not off(next_col).
