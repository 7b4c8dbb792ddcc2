% This is the fast form of general.lp for any ring of 8, whatever its clue counts.
% Reads: allows/9, clue/2, clue_text/3, in_run/3.
% Defines: met/2.
%@ needs: ring_length, joined, crossed_out, met
#include "table.lp".

% ring_bit(R,C,I,Bit): the bit is 1 if the clue counts position I of its ring, and else 0.
ring_bit(R,C,I,1) :- in_run(R,C,I).
ring_bit(R,C,I,0) :- clue(R,C), I = 1..8, not in_run(R,C,I).

% A clue is met when its ring shows a pattern that it allows.
met(R,C) :-
    clue_text(R,C,Text), allows(Text, A1,A2,A3,A4,A5,A6,A7,A8),
    ring_bit(R,C,1,A1), ring_bit(R,C,2,A2), ring_bit(R,C,3,A3), ring_bit(R,C,4,A4),
    ring_bit(R,C,5,A5), ring_bit(R,C,6,A6), ring_bit(R,C,7,A7), ring_bit(R,C,8,A8).
