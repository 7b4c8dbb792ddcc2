% Steers the search on a grid with hardly a clue, and loses no solution. Left alone, the solver makes half of the cells
% white and cannot join the rest. A comb is a wall that shades about half of the grid, so it tries that first.
% Reads: cell/2, clue/2.
%@ needs: clue
%@ solver: --heuristic=Domain,92

% At most one cell in a hundred has a clue.
open_grid :- rows(H), cols(W), #count { R,C : clue(R,C) } <= H*W/100.

% The teeth of the comb are the odd rows, and its back is the first column.
#heuristic black(R,C) : open_grid, cell(R,C), R\2 = 1. [1,sign]
#heuristic black(R,1) : open_grid, cell(R,1). [1,sign]

% The search goes from the top down.
#heuristic black(R,C) : open_grid, cell(R,C), rows(H). [H+1-R,init]
