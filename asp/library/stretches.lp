% The unbroken stretches of any sequence: a ring, a row, a rope.
%
% You say:   lit(Key,I)          position I of the sequence Key counts; positions go from 1
%            wraps(Key,Length)   optional: position 1 follows the last one
%            cut(Key,I)          optional: no stretch goes on from position I to the next
% You get:   stretch(Key,I,N)    a stretch of length N starts at position I; a whole closed sequence starts at 1
#defined wraps/2.
#defined cut/2.
#defined _too_long/2.

_goes_on(Key,I,I+1) :- lit(Key,I), lit(Key,I+1), not cut(Key,I), not wraps(Key,I).
_goes_on(Key,I,1)   :- lit(Key,I), lit(Key,1), not cut(Key,I), wraps(Key,I).

% _left(Key,I,N): its stretch ends N positions on, counting I itself. (speed/ says where to stop.)
_left(Key,I,1)   :- lit(Key,I), not _goes_on(Key,I,_).
_left(Key,I,N+1) :- _goes_on(Key,I,I+1), _left(Key,I+1,N), not wraps(Key,N), not _too_long(Key,N+1).
_left(Key,I,N+1) :- _goes_on(Key,I,1), _left(Key,1,N), N < I, not _too_long(Key,N+1).

stretch(Key,I,N)      :- _left(Key,I,N), not _goes_on(Key,_,I).
stretch(Key,1,Length) :- wraps(Key,Length), _goes_on(Key,I,I\Length+1) : I = 1..Length.

% What cannot be right is reported, as in matches.lp.
_misuse("the positions of lit/2 are numbers")              :- lit(_,I), I > 2**30.
_misuse("the positions of a closed sequence count from 1") :- lit(Key,I), wraps(Key,_), I < 1.
_fault("a closed sequence has two lengths")                :- wraps(Key,Length), wraps(Key,Other), Length < Other.
_fault("a position of lit/2 lies beyond the length of its closed sequence") :- lit(Key,I), wraps(Key,Length), I > Length.
