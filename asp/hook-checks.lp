% Finds changes to the hooks that the base rules would misread. It is loaded only for that check.
% A puzzle is refused if a fault holds whatever the shading, or in some solution.
% Reads: changed/1, and the hooks.
% Defines: _fault/2, which has a cell and says what is wrong there.
%
% Strings sort after all numbers, so X < "" tests that X is a number.

% A ring closes in exactly one place.
_fault((R,C),"the rules give this clue's ring two lengths. To replace the usual 8, say: off(ring_length).") :-
    changed(ring_length), clue(R,C),
    ring_length(R,C,Length), ring_length(R,C,Other), Length < Other.

_fault((R,C),"the rules give this clue's ring no length. Expected ring_length(R,C,Length), with a number from 1.") :-
    changed(ring_length), clue(R,C),
    not has_a_ring_length(R,C).

% The ring of this cell has a length that is a number from 1.
has_a_ring_length(R,C) :- changed(ring_length), ring_length(R,C,Length), 1 <= Length, Length < "".

% The base rules must not overlook any position of a ring.
_fault((R,C),"the rules give this clue's ring a position below 1, or one that is no number.") :-
    changed(ring), clue(R,C),
    ring(R,C,I,_,_), not 1 <= I < "".

_fault((R,C),"the rules give this clue's ring more than 8 positions. Say off(ring_length), and define ring_length/3.") :-
    changed(ring), not changed(ring_length), clue(R,C),
    ring(R,C,I,_,_), 8 < I < "".

% A file that says what items mean must know of all runs that can occur.
_fault((R,C),"this clue's ring has more than 8 positions, but means/2 is changed only for runs up to 8.") :-
    changed(means), changed(ring_length), clue(R,C),
    ring_length(R,C,Length), 8 < Length < "",
    not means_a_long_run.

% Some item can stand for a run that is longer than 8.
means_a_long_run :- changed(means), changed(ring_length), means(_,Length), Length > 8.

% Each grid has a wall of its own, so nothing leads from one grid into another.
_fault((R,C),"the rules make a column of another grid follow this one. With several grids, cols(W) spans them all.") :-
    changed(one_grid), changed(next_col),
    grid(G,R,C), next_col(C,C2), grid(Other,R,C2), Other != G.

_fault((R,C),"the rules join this cell to one in another grid, but each grid has a wall of its own.") :-
    changed(one_grid), not off(connected),
    grid(G,R,C), joined(R,C,R2,C2), grid(Other,R2,C2), Other != G.
