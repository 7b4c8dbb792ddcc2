% This is the fast form of general.lp for the plain square grid.
% Reads: allows/9, clue_text/3, and black/2 or counted/2.
% Defines: met/2.
%@ needs: ring, joined, crossed_out, met, next_row, next_col, counted_by
#include "table.lp".

% view(R,C,Bit): the bit is 1 if clues count this position, and 0 anywhere else on the grid or on its border.
% Usually they count the shaded cells.
view(R,C,1) :- not changed(counted), black(R,C).
view(R,C,0) :- not changed(counted), rows(H), cols(W), R = 0..H+1, C = 0..W+1, not black(R,C).

% A rule file may change what they count.
view(R,C,1) :- changed(counted), counted(R,C).
view(R,C,0) :- changed(counted), rows(H), cols(W), R = 0..H+1, C = 0..W+1, not counted(R,C).

% A clue is met when the 8 positions around it, clockwise from the top left, show a pattern that it allows.
met(R,C) :-
    clue_text(R,C,Text), allows(Text, A1,A2,A3,A4,A5,A6,A7,A8),
    view(R-1,C-1,A1), view(R-1,C,A2), view(R-1,C+1,A3), view(R,C+1,A4),
    view(R+1,C+1,A5), view(R+1,C,A6), view(R+1,C-1,A7), view(R,C-1,A8).
