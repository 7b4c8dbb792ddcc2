% Defines grid(G,R,C): the cell lies in grid G.
% Defines counterpart(R,C,R2,C2): R2,C2 is the same place in the next grid.
% Reads: cell/2, and grid_width/1, which a puzzle has only if it has several grids.

% Each grid is W columns wide, and a column of holes follows it. So a grid starts every W+1 columns.
grid(1,R,C)         :- cell(R,C), not grid_width(_).
grid(C/(W+1)+1,R,C) :- cell(R,C), grid_width(W).

counterpart(R,C,R,C+W+1) :- cell(R,C), grid_width(W), cell(R,C+W+1).
