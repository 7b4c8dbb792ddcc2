% Finds the areas that some cells form, such as groups of shaded cells, white areas, or the parts of a region.
%
% You say:   inside(Key,R,C)          the cell belongs to an area of the kind Key
%            asks(Key,R,C,Most)       you want the area round this cell, if it has at most so many cells
%            apart(Key,R,C,R2,C2)     optional: no area goes on between these neighbours, either way
% You get:   area(Key,R,C,R2,C2)      R2,C2 lies in the area of R,C. Of a larger area, more than Most cells are given.
%            size(Key,R,C,N)          that area has N cells. A larger one has no size.
#defined apart/5.

% An area spreads from neighbour to neighbour. Most steps are enough to show that it has more than Most cells.
area(Key,R,C,R,C) :- asks(Key,R,C,_), inside(Key,R,C).
area(Key,R,C,R2,C2) :-
    area(Key,R,C,R1,C1), adjacent(R1,C1,R2,C2), inside(Key,R2,C2),
    not apart(Key,R1,C1,R2,C2), not apart(Key,R2,C2,R1,C1),
    asks(Key,R,C,Most), _fewest_steps(R2-R,C2-C,Steps), Steps <= Most.

% The area round R,C has at least N cells.
_size_at_least(Key,R,C,N) :-
    asks(Key,R,C,Most), N = 1..Most+1,
    N <= #count { R2,C2 : area(Key,R,C,R2,C2) }.

size(Key,R,C,N) :-
    asks(Key,R,C,Most), N <= Most,
    _size_at_least(Key,R,C,N), not _size_at_least(Key,R,C,N+1).

% Some neighbours are not side by side in a row or column, as on a torus.
_has_far_neighbours :- adjacent(R,C,R2,C2), |R-R2| + |C-C2| > 1.

% It takes at least so many steps to go so far down and across. With far neighbours, nothing is known of that.
_fewest_steps(Down,Across,|Down|+|Across|) :-
    rows(H), cols(W), Down = 1-H..H-1, Across = 1-W..W-1,
    not _has_far_neighbours.
_fewest_steps(Down,Across,0) :-
    rows(H), cols(W), Down = 1-H..H-1, Across = 1-W..W-1,
    _has_far_neighbours.
