% in_run(R,C,I): the clue counts position I of its ring.

in_run(R,C,I) :- clue(R,C), ring(R,C,I,R2,C2), counted(R2,C2), not changed(counted_by).
in_run(R,C,I) :- clue(R,C), ring(R,C,I,R2,C2), counted_by(R,C,R2,C2), changed(counted_by).
