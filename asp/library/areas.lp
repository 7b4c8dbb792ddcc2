% The areas that some cells form: groups of shaded cells, white areas, parts of a region.
%
% You say:   inside(Key,R,C)          the cell belongs to an area of the kind Key
%            asks(Key,R,C,Most)       you want the area round this cell, if it has at most so many cells
%            apart(Key,R,C,R2,C2)     optional: no area goes on between these neighbours, either way
% You get:   area(Key,R,C,R2,C2)      R2,C2 lies in the area of R,C. Of a larger area, more than Most cells are given.
%            size(Key,R,C,N)          that area has N cells. A larger one has no size.
#defined apart/5.

area(Key,R,C,R,C)   :- asks(Key,R,C,_), inside(Key,R,C).
area(Key,R,C,R2,C2) :- area(Key,R,C,R1,C1), adjacent(R1,C1,R2,C2), inside(Key,R2,C2),
    not apart(Key,R1,C1,R2,C2), not apart(Key,R2,C2,R1,C1), asks(Key,R,C,Most), _steps(R2-R,C2-C,Steps), Steps <= Most.

_at_least(Key,R,C,N) :- asks(Key,R,C,Most), N = 1..Most+1, N <= #count { R2,C2 : area(Key,R,C,R2,C2) }.
size(Key,R,C,N)      :- asks(Key,R,C,Most), N <= Most, _at_least(Key,R,C,N), not _at_least(Key,R,C,N+1).

% The fewest steps that lead so far. If neighbours may lie far apart, nothing is known of that.
_leaps :- adjacent(R,C,R2,C2), |R-R2| + |C-C2| > 1.
_steps(Down,Across,|Down|+|Across|) :- rows(H), cols(W), Down = 1-H..H-1, Across = 1-W..W-1, not _leaps.
_steps(Down,Across,0)               :- rows(H), cols(W), Down = 1-H..H-1, Across = 1-W..W-1, _leaps.
