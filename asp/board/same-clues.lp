% Copies the clues of the first grid into the others, for several grids with the same clues.
% Reads: counterpart/4.
% Adds to: clue_text/3, clue/2.

clue_text(R2,C2,Text) :- clue_text(R,C,Text), counterpart(R,C,R2,C2).
clue(R2,C2)           :- clue(R,C), counterpart(R,C,R2,C2).
