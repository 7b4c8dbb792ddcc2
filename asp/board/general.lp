% Finds the pools, and the cells that the wall reaches, on any board.
% Reads: black/2, block/3, grid_width/1, joined/4, shadable/2, wall_start/2.
% Defines: pool/1, wall_reaches/2.

% A pool is a block that is all shaded.
pool(Block) :- block(Block,_,_), black(R,C) : block(Block,R,C).

% From its start, the wall reaches every cell that is joined to a shaded cell that it has reached.
wall_reaches(R,C) :- wall_start(R,C), not off(connected).
wall_reaches(R2,C2) :-
    wall_reaches(R,C), black(R,C),
    joined(R,C,R2,C2), shadable(R2,C2),
    not in_two_grids(C,C2).

% The two columns lie in different grids. Each grid has a wall of its own, even where a link that the solver may choose
% leads into another. A grid and the column of holes after it are W+1 wide, so C/(W+1) counts the grids before column C.
in_two_grids(C,C2) :- grid_width(W), cell(_,C), cell(_,C2), C/(W+1) != C2/(W+1).
