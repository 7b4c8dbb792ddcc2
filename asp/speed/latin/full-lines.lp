% Each shaded cell holds one letter, and each letter stands once in a line. Search alone is slow to see what follows.

% A row has as many shaded cells as there are letters.
:- cell(R,_), #sum { 1,C : black(R,C); -1,X : symbol(X) } != 0.

% A column has as many shaded cells as there are letters.
:- cell(_,C), #sum { 1,R : black(R,C); -1,X : symbol(X) } != 0.
