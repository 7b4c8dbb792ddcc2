% Defines white(R,C): the cell is not shaded.
% Reads: cell/2, black/2.

white(R,C) :- cell(R,C), not black(R,C).
