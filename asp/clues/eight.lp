% The fast form of general.lp for any ring of 8, whatever its clue counts.
% Defines: met/2.
%@ needs: ring_length, joined, crossed_out, met
#include "table.lp".

sees(R,C,I,1) :- in_run(R,C,I).
sees(R,C,I,0) :- clue(R,C), I = 1..8, not in_run(R,C,I).

met(R,C) :- clue_text(R,C,Text), allows(Text, A1,A2,A3,A4,A5,A6,A7,A8),
    sees(R,C,1,A1), sees(R,C,2,A2), sees(R,C,3,A3), sees(R,C,4,A4),
    sees(R,C,5,A5), sees(R,C,6,A6), sees(R,C,7,A7), sees(R,C,8,A8).
