% Says where the walls start if there are several grids. It takes the place of start.lp.
% Reads: black/2, grid/3, grid_width/1, and _anchor/2, a cell that a tool knows to be shaded.
% Defines: wall_start/2.
%
% Each grid is W columns wide, and a column of holes follows it. So grid G has the columns (G-1)*(W+1)+1 to G*(W+1)-1.

% no_wall_before(G,R,C): no cell of grid G is shaded before R,C in reading order.
% The search begins in the top left corner, unless a tool knows a shaded cell in that grid already.
no_wall_before(G,1,(G-1)*(W+1)+1) :-
    grid(G,_,_), grid_width(W),
    not _anchor(R,C) : grid(G,R,C).
#defined _anchor/2.

% It goes on along the row.
no_wall_before(G,R,C+1) :-
    no_wall_before(G,R,C), not black(R,C),
    grid_width(W), C < G*(W+1)-1.

% From the grid's last column, it goes on to the first column of the next row.
no_wall_before(G,R+1,(G-1)*(W+1)+1) :-
    no_wall_before(G,R,G*(W+1)-1), not black(R,G*(W+1)-1),
    grid_width(W), rows(H), R < H.

% Each wall starts at its first shaded cell.
wall_start(R,C) :- no_wall_before(_,R,C), black(R,C).

% Each grid has a wall.
:- grid(G,_,_), not off(connected), not black(R,C) : grid(G,R,C).
