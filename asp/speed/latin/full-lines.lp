% Gives the number of shaded cells in each line outright, which search is slow to see.
% It follows because each shaded cell holds one letter, and each letter stands once in a line.
% Reads: black/2, and symbol/1 of the variant.

% A row has as many shaded cells as there are letters.
% hint: row {R} needs one shaded cell for each letter
:- cell(R,_), #sum { 1,C : black(R,C); -1,X : symbol(X) } != 0.

% A column has as many shaded cells as there are letters.
% hint: column {C} needs one shaded cell for each letter
:- cell(_,C), #sum { 1,R : black(R,C); -1,X : symbol(X) } != 0.
