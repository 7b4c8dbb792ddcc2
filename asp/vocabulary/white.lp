% white(R,C): the cell is not shaded.

white(R,C) :- cell(R,C), not black(R,C).
