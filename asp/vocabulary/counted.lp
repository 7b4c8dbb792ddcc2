% Defines counted(R,C): clues count this position as part of a run.
% Reads: black/2.

counted(R,C) :- black(R,C), not off(counted).
