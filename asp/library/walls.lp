% Demands that each of some further walls is connected, as the base rules do for the shaded cells.
%
% You say:   wall(Key)            there is such a wall; it may have no cell
%            in_wall(Key,R,C)     the cell belongs to it
%@ needs: one_grid

% _nothing_before(Key,R,C): no cell of the wall comes before R,C in reading order.
_nothing_before(Key,1,1)   :- wall(Key).
_nothing_before(Key,R,C+1) :- _nothing_before(Key,R,C), not in_wall(Key,R,C), cols(W), C < W.
_nothing_before(Key,R+1,1) :- _nothing_before(Key,R,W), not in_wall(Key,R,W), cols(W), rows(H), R < H.

% The wall starts at its first cell, and reaches each of its cells that lies beside one that it has reached.
_reaches(Key,R,C)   :- _nothing_before(Key,R,C), in_wall(Key,R,C).
_reaches(Key,R2,C2) :- _reaches(Key,R,C), adjacent(R,C,R2,C2), in_wall(Key,R2,C2).

% The cells of each wall are connected.
:- in_wall(Key,R,C), not _reaches(Key,R,C).

% A puzzle is refused if clingo so much as grounds one of these.
_misuse("each key of in_wall/3 needs wall/1") :-
    in_wall(Key,_,_), not wall(Key).
_misuse("in_wall/3 needs a cell of the grid") :-
    in_wall(_,R,C), not cell(R,C).
