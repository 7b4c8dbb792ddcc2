%@ needs: white_clues, rectangle

% The cells without a clue split into two equal halves, so their number is even. Search alone cannot see that.
% parity(R,C,P): of the cells before R,C in reading order, those without a clue leave the remainder P.
parity(1,1,0).
parity(R,C+1,P)   :- parity(R,C,P), clue(R,C).
parity(R,C+1,1-P) :- parity(R,C,P), cell(R,C), not clue(R,C).
parity(R+1,1,P)   :- parity(R,W+1,P), cols(W).

% The number of cells without a clue is even.
:- rows(H), parity(H+1,1,1).
