% The variant row, from what the clues say.
:- clue(R,_), #sum { N,C,I : clue_item(R,C,I,N); -1,C : black(R,C) } != 0.
