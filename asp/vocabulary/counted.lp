% counted(R,C): clues count this position as part of a run.

counted(R,C) :- black(R,C), not off(counted).
