% Defines adjacent(R,C,R2,C2): the two cells are neighbours across an edge. It holds both ways round.
% Reads: cell/2, next_row/2, next_col/2.

% The neighbours of a cell lie below it, above it, to its right and to its left.
adjacent(R,C,R2,C) :- cell(R,C), next_row(R,R2), cell(R2,C), not off(adjacent).
adjacent(R,C,R2,C) :- cell(R,C), next_row(R2,R), cell(R2,C), not off(adjacent).
adjacent(R,C,R,C2) :- cell(R,C), next_col(C,C2), cell(R,C2), not off(adjacent).
adjacent(R,C,R,C2) :- cell(R,C), next_col(C2,C), cell(R,C2), not off(adjacent).

% A rule file need give its own neighbours only one way round.
adjacent(R2,C2,R,C) :- changed(adjacent), adjacent(R,C,R2,C2).
