% Where the walls start, if there are several grids. It takes the place of start.lp.
% Reads: black/2, grid/3.  Defines: wall_start/2.

% Each starts at its first shaded cell in reading order, unless a tool knows a shaded cell in that grid already.
no_wall_before(G,1,(G-1)*(W+1)+1)   :- grid(G,_,_), grid_width(W), not _anchor(R,C) : grid(G,R,C).
no_wall_before(G,R,C+1)             :- no_wall_before(G,R,C), not black(R,C), grid_width(W), C < G*(W+1)-1.
no_wall_before(G,R+1,(G-1)*(W+1)+1) :- no_wall_before(G,R,G*(W+1)-1), not black(R,G*(W+1)-1), grid_width(W), rows(H), R < H.
wall_start(R,C) :- no_wall_before(_,R,C), black(R,C).
#defined _anchor/2.

% Each grid has a wall.
:- grid(G,_,_), not off(connected), not black(R,C) : grid(G,R,C).
