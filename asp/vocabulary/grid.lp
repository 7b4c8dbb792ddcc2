% grid(G,R,C): the cell lies in grid G.  counterpart(R,C,R2,C2): the same place in the next grid.

grid(1,R,C)         :- cell(R,C), not grid_width(_).
grid(C/(W+1)+1,R,C) :- cell(R,C), grid_width(W).

counterpart(R,C,R,C+W+1) :- cell(R,C), grid_width(W), cell(R,C+W+1).
