% For trying new clues: a cell holds at most one of the clues on offer for it.

{ clue_text(R,C,Text) : on_offer(R,C,Text) } 1 :- on_offer(R,C,_).
clue(R,C) :- clue_text(R,C,_).
