% The fast form of general.lp for the plain square grid.
% Defines: met/2.
%@ needs: ring, joined, crossed_out, met, next_row, next_col, counted_by
#include "table.lp".

% All clues share one view: 1 where a position is counted, and 0 elsewhere.
view(R,C,1) :- not changed(counted), black(R,C).
view(R,C,0) :- not changed(counted), rows(H), cols(W), R = 0..H+1, C = 0..W+1, not black(R,C).
view(R,C,1) :- changed(counted), counted(R,C).
view(R,C,0) :- changed(counted), rows(H), cols(W), R = 0..H+1, C = 0..W+1, not counted(R,C).

% A clue is met when the 8 positions around it, clockwise from the top left, show a pattern that it allows.
met(R,C) :- clue_text(R,C,Text), allows(Text, A1,A2,A3,A4,A5,A6,A7,A8),
    view(R-1,C-1,A1), view(R-1,C,A2), view(R-1,C+1,A3), view(R,C+1,A4),
    view(R+1,C+1,A5), view(R+1,C,A6), view(R+1,C-1,A7), view(R,C-1,A8).
