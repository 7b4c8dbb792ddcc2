% ring(R,C,I,R2,C2): position I of the ring around a clue, 1 to 8 clockwise from the top left.
% A position may lie on the border, or be a hole.

ring(R,C,1,Up,Left;   R,C,2,Up,C;   R,C,3,Up,Right;
     R,C,8,R,Left;                  R,C,4,R,Right;
     R,C,7,Down,Left; R,C,6,Down,C; R,C,5,Down,Right) :-
    clue(R,C), next_row(Up,R), next_row(R,Down), next_col(Left,C), next_col(C,Right), not off(ring).
