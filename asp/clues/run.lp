% Measures the runs in the ring of each clue, whatever that ring is.
% Reads: in_run/3, parted/4, ring/5, ring_length/3.
% Defines: run(R,C,I,N), which says that a run of length N starts at position I of the clue's ring.
#include "../library/stretches.lp".

% Each ring is a closed sequence, named by its cell.
wraps((R,C),8)      :- cell(R,C), not changed(ring_length).
wraps((R,C),Length) :- ring_length(R,C,Length), changed(ring_length), not closes_sooner(R,C,Length).

% The ring has a shorter length too. Such a puzzle is refused, but while the tools try clues, the shortest length holds.
closes_sooner(R,C,Length) :-
    changed(ring_length),
    ring_length(R,C,Length), ring_length(R,C,Shorter), Shorter < Length.

% The positions that the clue counts make up the stretches of that sequence.
lit((R,C),I) :- in_run(R,C,I), wraps((R,C),Length), 1 <= I, I <= Length.

% A run does not go on between neighbours that are not joined. I\Length+1 is the position after I.
cut((R,C),I) :-
    ring(R,C,I,R1,C1), wraps((R,C),Length), ring(R,C,I\Length+1,R2,C2),
    parted(R1,C1,R2,C2).
#defined parted/4.

% The runs are those stretches.
run(R,C,I,N) :- stretch((R,C),I,N).
