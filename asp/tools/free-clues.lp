% For designing: a clue may go wherever there is room. Its numbers are read off the wall afterwards.
#defined room/2.

{ clue(R,C) } :- room(R,C).
off(clues).

% The draft's own clues hold already.
:- clue_text(R,C,_), not met(R,C).
