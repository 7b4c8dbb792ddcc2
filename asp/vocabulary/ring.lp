% Defines ring(R,C,I,R2,C2): R2,C2 is position I of the ring round a clue, from 1 to 8 clockwise from the top left.
% A position may lie on the border, or be a hole.
% Reads: clue/2, next_row/2, next_col/2.

ring(R,C,1,Up,Left)    :- clue(R,C), next_row(Up,R), next_col(Left,C), not off(ring).
ring(R,C,2,Up,C)       :- clue(R,C), next_row(Up,R), not off(ring).
ring(R,C,3,Up,Right)   :- clue(R,C), next_row(Up,R), next_col(C,Right), not off(ring).
ring(R,C,4,R,Right)    :- clue(R,C), next_col(C,Right), not off(ring).
ring(R,C,5,Down,Right) :- clue(R,C), next_row(R,Down), next_col(C,Right), not off(ring).
ring(R,C,6,Down,C)     :- clue(R,C), next_row(R,Down), not off(ring).
ring(R,C,7,Down,Left)  :- clue(R,C), next_row(R,Down), next_col(Left,C), not off(ring).
ring(R,C,8,R,Left)     :- clue(R,C), next_col(Left,C), not off(ring).
