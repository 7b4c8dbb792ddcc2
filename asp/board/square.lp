% The fast forms of general.lp, for as long as no rule file changes neighbours or blocks.
% Defines: pool/1, reached/2.

pool((R,C)) :- black(R,C), next_col(C,C2), black(R,C2), next_row(R,R2), black(R2,C), black(R2,C2).

reached(R,C)  :- start(R,C), not off(connected).
reached(R2,C) :- reached(R,C), black(R,C), next_row(R,R2; R2,R), shadable(R2,C).
reached(R,C2) :- reached(R,C), black(R,C), next_col(C,C2; C2,C), shadable(R,C2).
