% For --up-to-symmetry: of the solutions that turn into each other, only the one that reads least is left.
% Reads: image(Turn,I,Part,Other), that the I-th part of the answer goes to the other under this turn.
#defined image/4.

holds((R,C)) :- black(R,C).
holds(Mark)  :- answer(Mark).

% alike(Turn,I): before its I-th part, the solution reads as its turned copy does.
alike(Turn,1)   :- image(Turn,1,_,_).
alike(Turn,I+1) :- alike(Turn,I), image(Turn,I,Part,Other), holds(Part), holds(Other).
alike(Turn,I+1) :- alike(Turn,I), image(Turn,I,Part,Other), not holds(Part), not holds(Other).

% Where the two first differ, it is the copy that is shaded.
:- alike(Turn,I), image(Turn,I,Part,Other), holds(Part), not holds(Other).
