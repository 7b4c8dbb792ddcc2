% Wrong: equal runs of two clues count once.
:- clue(R,_), #sum { N,I : run(R,C,I,N); -1,C : black(R,C) } != 0.
