%@ needs: clue
%@ solver: --heuristic=Domain,92

% Advice only, so no solution is lost. A comb is a wall that shades about half of the grid: if there is hardly
% a clue, try that first, from the top down. Left alone, the solver whitens half and cannot join the rest.
open_grid :- rows(H), cols(W), #count { R,C : clue(R,C) } <= H*W/100.
#heuristic black(R,C) : open_grid, cell(R,C), R\2 = 1. [1,sign]
#heuristic black(R,1) : open_grid, cell(R,1). [1,sign]
#heuristic black(R,C) : open_grid, cell(R,C), rows(H). [H+1-R,init]
