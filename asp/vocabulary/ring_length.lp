% Defines ring_length(R,C,Length): the ring of the clue in this cell has so many positions.
% Reads: clue/2.

ring_length(R,C,8) :- clue(R,C), not off(ring_length).
