% Every white cell lies in one listed area, so this follows.

% The white cells are as many as the sizes add up to.
:- #sum { 1,R,C : white(R,C); -N,I : param_item(sizes,I,N) } != 0.
