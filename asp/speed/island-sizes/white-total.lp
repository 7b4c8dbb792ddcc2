% Gives the number of white cells outright. It follows because every white cell lies in one listed area.
% Reads: white/2, and the parameter sizes.

% The white cells are as many as the sizes add up to.
% hint: the grid needs as many white cells as the sizes add up to
:- #sum { 1,R,C : white(R,C);
         -N,I : param_item(sizes,I,N) } != 0.
