% Says that the cells without a clue split into two equal halves, so their number is even. Search cannot see that.
% Reads: cell/2, clue/2.
%@ needs: white_clues, rectangle

% parity(R,C,Odd): of the cells before R,C in reading order, those without a clue are odd in number (1) or even (0).
parity(1,1,0).
parity(R,C+1,Odd)   :- parity(R,C,Odd), clue(R,C).
parity(R,C+1,1-Odd) :- parity(R,C,Odd), cell(R,C), not clue(R,C).
parity(R+1,1,Odd)   :- parity(R,W+1,Odd), cols(W).

% The number of cells without a clue is even.
:- rows(H), parity(H+1,1,1).
