% For finding clues that fit a finished wall: as many as can stand, with texts at random.
#defined twin/4.

:- clue(R,C), twin(R,C,R2,C2), not clue(R2,C2).

#heuristic clue(R,C) : candidate((R,C),_). [1,true]
