% Reads the regions of the layer `regions`. A cell with . there is in none.
%
% You get:   region(R,C,Region)        the cell lies in this region
%            region_size(Region,N)     the region has N cells
%            border(R,C,R2,C2)         neighbours that are not in one region, both ways round
%@ needs: one_grid

region(R,C,Region)    :- layer(regions,R,C,Region).
region_size(Region,N) :- region(_,_,Region), N = #count { R,C : region(R,C,Region) }.

% The two neighbours lie in one region.
_in_one_region(R,C,R2,C2) :- adjacent(R,C,R2,C2), region(R,C,Region), region(R2,C2,Region).

border(R,C,R2,C2) :- adjacent(R,C,R2,C2), not _in_one_region(R,C,R2,C2).
