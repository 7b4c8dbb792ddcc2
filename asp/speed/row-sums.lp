%@ helps: row
%@ needs: clues, clue, means, means_alone

% Where a row's clues are all numbers, their runs add up to those numbers in every solution.
% The row's total is then known before any ring is decided.
:- clue(R,_), not clue_item(R,_,_,"?"), Total = #sum { N,C,I : clue_item(R,C,I,N) },
   #count { C : black(R,C) } != Total.
