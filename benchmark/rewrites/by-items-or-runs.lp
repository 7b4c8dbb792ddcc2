% The variant row, from what the clues say. A clue with a ? does not say its sum, so its runs count instead.
vague(R,C) :- clue_item(R,C,_,"?").
:- clue(R,_), #sum { N,C,I : clue_item(R,C,I,N), not vague(R,C); N,C,I : run(R,C,I,N), vague(R,C); -1,C : black(R,C) } != 0.
