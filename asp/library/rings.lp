% The usual ring of 8 round any cell, with or without a clue in it.
%
% You say:   ringed(R,C)              optional: you want the runs round this cell
%            tried(R,C,Token)         optional: you want to know if this clue, from `%@ entry: NAME, clue`, would fit
% You get:   around(R,C,I,R2,C2)      for every cell: position I, from 1 at the top left and clockwise
%            ring_run(R,C,I,N)        a shaded run of length N starts at position I
%            fits(R,C,Token)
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

_wanted(R,C) :- ringed(R,C).
_wanted(R,C) :- tried(R,C,_).

wraps(ring(R,C),8) :- cell(R,C).
lit(ring(R,C),I)   :- _wanted(R,C), around(R,C,I,R2,C2), black(R2,C2).
ring_run(R,C,I,N)  :- stretch(ring(R,C),I,N).

listed(trial(R,C,Token),I,Item) :- tried(R,C,Token), token_part(Token,I,Item).
measured(trial(R,C,Token),I,N)  :- tried(R,C,Token), ring_run(R,C,I,N).
fits(R,C,Token)                 :- matches(trial(R,C,Token)).

% What cannot be right is reported, as in matches.lp.
_fault("tried/3 needs a token of an entry that has the form clue") :- tried(_,_,Token), not token_part(Token,1,_).
