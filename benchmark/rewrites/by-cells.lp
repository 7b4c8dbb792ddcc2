% The variant row, from the shaded cells round the clues.
:- clue(R,_), #sum { 1,C,I : ring(R,C,I,A,B), black(A,B); -1,C : black(R,C) } != 0.
