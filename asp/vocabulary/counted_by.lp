% Defines counted_by(R,C,R2,C2): the clue in R,C counts this position of its ring as part of a run.
% Reads: clue/2, counted/2, ring/5.

counted_by(R,C,R2,C2) :- clue(R,C), ring(R,C,_,R2,C2), counted(R2,C2), not off(counted_by).
