% Says which positions of its ring a clue counts.
% Reads: clue/2, ring/5, and one of black/2, counted/2 and counted_by/4.
% Defines: in_run(R,C,I), which says that the clue in R,C counts position I.

% Usually a clue counts the shaded cells.
in_run(R,C,I) :-
    not changed(counted_by), not changed(counted),
    clue(R,C), ring(R,C,I,R2,C2), black(R2,C2).

% A rule file may change what all clues count.
in_run(R,C,I) :-
    not changed(counted_by), changed(counted),
    clue(R,C), ring(R,C,I,R2,C2), counted(R2,C2).

% It may also say so for each clue.
in_run(R,C,I) :-
    changed(counted_by),
    clue(R,C), ring(R,C,I,R2,C2), counted_by(R,C,R2,C2).
