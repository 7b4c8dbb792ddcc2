% ring_length(R,C,Length): the number of positions in the ring of a clue.

ring_length(R,C,8) :- clue(R,C), not off(ring_length).
