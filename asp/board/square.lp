% The fast forms of general.lp, for the plain square grid, with or without holes.
% Defines: pool/1, wall_reaches/2.
%@ needs: next_row, next_col, adjacent, block, joined

pool((R,C)) :- black(R,C), black(R,C+1), black(R+1,C), black(R+1,C+1).

step(0,1; 1,0; 0,-1; -1,0).
wall_reaches(R,C)   :- wall_start(R,C), not off(connected).
wall_reaches(R2,C2) :- wall_reaches(R,C), black(R,C), step(Down,Across), R2 = R+Down, C2 = C+Across, shadable(R2,C2).
