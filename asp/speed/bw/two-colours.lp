% Says what follows when both colours are connected. On a flat grid two paths of different colours cannot cross,
% so these rules lose no solution.
% Reads: black/2, white/2.
%@ needs: connected, adjacent, next_row, next_col, rectangle

% No 2x2 block is a checkerboard, or the two colours would have to cross.
:- black(R,C), black(R+1,C+1), white(R,C+1), white(R+1,C).

% No 2x2 block is a checkerboard, or the two colours would have to cross.
:- white(R,C), white(R+1,C+1), black(R,C+1), black(R+1,C).

% edge_step(R,C,R2,C2): R2,C2 follows R,C clockwise round the edge of the grid: at the top, bottom, right or left.
edge_step(1,C,1,C+1) :- rows(H), cols(W), H > 1, C = 1..W-1.
edge_step(H,C+1,H,C) :- rows(H), cols(W), H > 1, C = 1..W-1.
edge_step(R,W,R+1,W) :- rows(H), cols(W), W > 1, R = 1..H-1.
edge_step(R+1,1,R,1) :- rows(H), cols(W), W > 1, R = 1..H-1.

% The colour changes at most twice round the edge of the grid, or the two colours would have to cross.
% hint: the colour changes at most twice round the edge of the grid, since the two colours cannot cross
:- #count { R,C,R2,C2 : edge_step(R,C,R2,C2), black(R,C), white(R2,C2) } > 1.
