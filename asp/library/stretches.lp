% Measures the unbroken stretches of any sequence, such as a ring, a row or a rope.
%
% You say:   lit(Key,I)          position I of the sequence Key counts; positions go from 1
%            wraps(Key,Length)   optional: position 1 follows the last one
%            cut(Key,I)          optional: no stretch goes on from position I to the next
% You get:   stretch(Key,I,N)    a stretch of length N starts at position I; a whole closed sequence starts at 1
#defined wraps/2.
#defined cut/2.

% _goes_on(Key,I,Next): a stretch goes on from position I to the next, which is 1 at the end of a closed sequence.
_goes_on(Key,I,I+1) :- lit(Key,I), lit(Key,I+1), not cut(Key,I), not wraps(Key,I).
_goes_on(Key,I,1)   :- lit(Key,I), lit(Key,1), not cut(Key,I), wraps(Key,I).

% _remaining(Key,I,N): the stretch has N positions from I to its end. They are counted backwards from that end, and
% never to more than the length of a closed sequence. By _too_long/2, a file in speed/ says where to stop sooner.
_remaining(Key,I,1) :- lit(Key,I), not _goes_on(Key,I,_).
_remaining(Key,I,N+1) :-
    _goes_on(Key,I,I+1), _remaining(Key,I+1,N),
    not wraps(Key,N), not _too_long(Key,N+1).
_remaining(Key,I,N+1) :-
    _goes_on(Key,I,1), _remaining(Key,1,N),
    N < I, not _too_long(Key,N+1).
#defined _too_long/2.

% A stretch starts at a position to which none goes on.
stretch(Key,I,N) :- _remaining(Key,I,N), not _goes_on(Key,_,I).

% A stretch that goes all the way round has no such position. I\Length+1 is the position after I.
stretch(Key,1,Length) :- wraps(Key,Length), _goes_on(Key,I,I\Length+1) : I = 1..Length.

% A puzzle is refused if clingo so much as grounds one of these. Any term that is no number sorts after 2**30.
_misuse("the positions of lit/2 are numbers") :-
    lit(_,I), I > 2**30.
_misuse("the positions of a closed sequence count from 1") :-
    lit(Key,I), wraps(Key,_), I < 1.

% A puzzle is refused if one of these holds whatever the shading, or in some solution.
_fault("a closed sequence has two lengths") :-
    wraps(Key,Length), wraps(Key,Other), Length < Other.
_fault("a position of lit/2 lies beyond the length of its closed sequence") :-
    lit(Key,I), wraps(Key,Length), I > Length.
