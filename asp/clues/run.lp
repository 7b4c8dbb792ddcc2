% run(R,C,I,N): in this solution a run of length N starts at position I of the clue's ring.
#include "../library/stretches.lp".

wraps((R,C),8)      :- cell(R,C), not changed(ring_length).
wraps((R,C),Length) :- ring_length(R,C,Length), changed(ring_length), not closes_sooner(R,C,Length).

% A puzzle with two lengths for a ring is refused. While the tools try clues, such a ring closes at the first.
closes_sooner(R,C,Length) :- changed(ring_length), ring_length(R,C,Length), ring_length(R,C,Shorter), Shorter < Length.

lit((R,C),I) :- in_run(R,C,I), wraps((R,C),Length), 1 <= I, I <= Length.

% A run does not go on between neighbours that are not joined.
cut((R,C),I) :- ring(R,C,I,R1,C1), wraps((R,C),Length), ring(R,C,I\Length+1,R2,C2), parted(R1,C1,R2,C2).
#defined parted/4.

run(R,C,I,N) :- stretch((R,C),I,N).
