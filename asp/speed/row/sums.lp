% Takes the total of a row from the numbers of its clues. Strings sort after all numbers, so N < "" picks those out.
% Reads: black/2, clue/2, clue_item/4.
%@ needs: clues, means, means_alone

% Where a row's clues are all numbers, their runs add up to those numbers in every solution.
% The row's total is then known before any ring is decided.
:- clue(R,_), not clue_item(R,_,_,"?"),
   #sum { N,C,I : clue(R,C), clue_item(R,C,I,N), N < "";
         -1,C : black(R,C) } != 0.
