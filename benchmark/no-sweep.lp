% This changes no solution. But a sweep cannot follow an #edge, so the solutions have to be searched for.
#edge (1,2) : black(1,1).
