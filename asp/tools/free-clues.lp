% For designing: a clue may go in any cell. Its numbers are read off the wall afterwards.

{ clue(R,C) } :- cell(R,C).
off(clues).
