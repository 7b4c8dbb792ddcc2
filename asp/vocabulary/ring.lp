% ring(R,C,I,R2,C2): position I of the ring around a clue, 1 to 8 clockwise from the top left.
% A position may lie on the border.

ring(R,C,1,Up,Left;   R,C,2,Up,C;   R,C,3,Up,Right;
     R,C,8,R,Left;                  R,C,4,R,Right;
     R,C,7,Down,Left; R,C,6,Down,C; R,C,5,Down,Right) :-
    may_be_clue(R,C), next_row(Up,R), next_row(R,Down), next_col(Left,C), next_col(C,Right), not off(ring).

may_be_clue(R,C) :- clue_text(R,C,_), not changed(clue_text).
may_be_clue(R,C) :- cell(R,C), changed(clue_text).

in_run(R,C,I) :- clue(R,C), ring(R,C,I,R2,C2), view(R2,C2,1).

% The clue rule of base.lp, for a rule file's own rings.
ring_view(R,C,I,1) :- changed(ring), in_run(R,C,I).
ring_view(R,C,I,0) :- changed(ring), clue(R,C), I = 1..8, not in_run(R,C,I).
met(R,C) :- changed(ring), clue_text(R,C,Text), allows(Text, A1,A2,A3,A4,A5,A6,A7,A8),
    ring_view(R,C,1,A1), ring_view(R,C,2,A2), ring_view(R,C,3,A3), ring_view(R,C,4,A4),
    ring_view(R,C,5,A5), ring_view(R,C,6,A6), ring_view(R,C,7,A7), ring_view(R,C,8,A8).
