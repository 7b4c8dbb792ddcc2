% This is the fast form of general.lp for the plain square grid, with or without holes.
% Reads: black/2, shadable/2, wall_start/2.
% Defines: pool/1, wall_reaches/2.
%@ needs: next_row, next_col, adjacent, block, joined

% A pool is a 2x2 block that is all shaded. It is named by its top left cell.
pool((R,C)) :- black(R,C), black(R,C+1), black(R+1,C), black(R+1,C+1).

% step(Down,Across): a neighbour lies so many rows down and so many columns to the right.
step(0,1).
step(1,0).
step(0,-1).
step(-1,0).

% From its start, the wall reaches every neighbour of a shaded cell that it has reached.
wall_reaches(R,C) :- wall_start(R,C), not off(connected).
wall_reaches(R2,C2) :-
    wall_reaches(R,C), black(R,C),
    step(Down,Across), R2 = R+Down, C2 = C+Across, shadable(R2,C2).
