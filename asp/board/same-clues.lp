% For several grids with the same clues. The puzzle has them in its first grid.

clue_text(R2,C2,Text) :- clue_text(R,C,Text), counterpart(R,C,R2,C2).
clue(R2,C2)           :- clue(R,C), counterpart(R,C,R2,C2).
