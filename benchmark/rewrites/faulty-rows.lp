% Wrong: equal items of a row count once.
:- clue(R,_), #sum { N : clue_item(R,_,_,N); -1,C : black(R,C) } != 0.
