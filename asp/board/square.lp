% The fast forms of general.lp, for the plain square grid, with or without holes.
% Defines: pool/1, reached/2.
%@ needs: next_row, next_col, adjacent, block, joined

pool((R,C)) :- black(R,C), black(R,C+1), black(R+1,C), black(R+1,C+1).

step(0,1; 1,0; 0,-1; -1,0).
reached(R,C)   :- start(R,C), not off(connected).
reached(R2,C2) :- reached(R,C), black(R,C), step(Down,Across), R2 = R+Down, C2 = C+Across, shadable(R2,C2).
