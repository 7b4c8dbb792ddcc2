% Keeps one solution of those that turn into each other, for --up-to-symmetry. A solution is read as a sequence of bits,
% one for each cell and each mark, and the one that is kept comes first in dictionary order.
% Reads: image(Turn,I,Variable,Other), which says that this turn takes the I-th cell or mark to the other.
#defined image/4.

% The cell is shaded, or the mark is part of the solution.
holds((R,C)) :- black(R,C).
holds(Mark)  :- answer(Mark).

% alike(Turn,I): the solution and its turned copy agree before their I-th bit.
alike(Turn,1)   :- image(Turn,1,_,_).
alike(Turn,I+1) :- alike(Turn,I), image(Turn,I,Variable,Other), holds(Variable), holds(Other).
alike(Turn,I+1) :- alike(Turn,I), image(Turn,I,Variable,Other), not holds(Variable), not holds(Other).

% Where the two first differ, it is the copy that is shaded.
:- alike(Turn,I), image(Turn,I,Variable,Other), holds(Variable), not holds(Other).
