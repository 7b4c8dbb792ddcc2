% Measures the usual ring of 8 round any cell, with or without a clue in it.
%
% You say:   ringed(R,C)              optional: you want the runs round this cell
%            tried(R,C,Token)         optional: you want to know if this clue, from `%@ entry: NAME, clue`, would fit
% You get:   around(R,C,I,R2,C2)      for every cell: position I, from 1 at the top left and clockwise
%            ring_run(R,C,I,N)        a shaded run of length N starts at position I
%            fits(R,C,Token)          the clue that is tried fits those runs
%@ needs: ring, counted, joined
#include <stretches>.
#include <matches>.
#defined ringed/2.
#defined tried/3.

around(R,C,1,Up,Left)    :- cell(R,C), next_row(Up,R), next_col(Left,C).
around(R,C,2,Up,C)       :- cell(R,C), next_row(Up,R).
around(R,C,3,Up,Right)   :- cell(R,C), next_row(Up,R), next_col(C,Right).
around(R,C,4,R,Right)    :- cell(R,C), next_col(C,Right).
around(R,C,5,Down,Right) :- cell(R,C), next_row(R,Down), next_col(C,Right).
around(R,C,6,Down,C)     :- cell(R,C), next_row(R,Down).
around(R,C,7,Down,Left)  :- cell(R,C), next_row(R,Down), next_col(Left,C).
around(R,C,8,R,Left)     :- cell(R,C), next_col(Left,C).

% The runs round this cell have to be measured.
_needs_runs(R,C) :- ringed(R,C).
_needs_runs(R,C) :- tried(R,C,_).

% A ring is a closed sequence of 8, and its runs are the shaded stretches of that sequence.
wraps(ring(R,C),8) :- cell(R,C).
lit(ring(R,C),I)   :- _needs_runs(R,C), around(R,C,I,R2,C2), black(R2,C2).
ring_run(R,C,I,N)  :- stretch(ring(R,C),I,N).

% A clue fits a cell if its items match the runs round that cell.
listed(trial(R,C,Token),I,Item) :- tried(R,C,Token), token_part(Token,I,Item).
measured(trial(R,C,Token),I,N)  :- tried(R,C,Token), ring_run(R,C,I,N).
fits(R,C,Token)                 :- matches(trial(R,C,Token)).

% A puzzle is refused if this holds whatever the shading, or in some solution.
_fault("tried/3 needs a token of an entry that has the form clue") :-
    tried(_,_,Token), not token_part(Token,1,_).
