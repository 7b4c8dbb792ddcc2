% counted(R,C): clues count this position as part of a run.

counted(R,C) :- black(R,C), not off(counted).

view(R,C,1) :- changed(counted), counted(R,C).
view(R,C,0) :- changed(counted), rows(H), cols(W), R = 0..H+1, C = 0..W+1, not counted(R,C).
