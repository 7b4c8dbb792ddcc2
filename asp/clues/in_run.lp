% in_run(R,C,I): the clue counts position I of its ring.

in_run(R,C,I) :- not changed(counted_by), not changed(counted), clue(R,C), ring(R,C,I,R2,C2), black(R2,C2).
in_run(R,C,I) :- not changed(counted_by), changed(counted), clue(R,C), ring(R,C,I,R2,C2), counted(R2,C2).
in_run(R,C,I) :- changed(counted_by), clue(R,C), ring(R,C,I,R2,C2), counted_by(R,C,R2,C2).
