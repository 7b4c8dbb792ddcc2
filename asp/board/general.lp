% Pools and the wall, on any board.
% Reads: block/3, joined/4, wall_start/2.  Defines: pool/1, wall_reaches/2.

% A pool is a block that is all shaded.
pool(Block) :- block(Block,_,_), black(R,C) : block(Block,R,C).

% From its start, the wall reaches every cell that is joined to a shaded cell that it has reached.
wall_reaches(R,C)   :- wall_start(R,C), not off(connected).
wall_reaches(R2,C2) :- wall_reaches(R,C), black(R,C), joined(R,C,R2,C2), shadable(R2,C2),
    not in_two_grids(C,C2).

% Each grid has a wall of its own, even where a link that the solver may choose leads into another.
in_two_grids(C,C2) :- grid_width(W), cell(_,C), cell(_,C2), C/(W+1) != C2/(W+1).
