% Says when a clue is met, whatever its ring and however it is read.
% Reads: clue_item/4, crossed_out/3, run/4.
% Defines: met/2.
#include "../library/matches.lp".

% Each clue is a list of items, in which an item that is crossed out stands for no run.
listed((R,C),I,Item) :- clue_item(R,C,I,Item), not crossed_out(R,C,I).
listed((R,C),I,none) :- clue_item(R,C,I,_), crossed_out(R,C,I).

% The list is matched against the runs in the clue's ring.
measured((R,C),I,N) :- run(R,C,I,N).

% A clue is met when its items match those runs.
met(R,C) :- matches((R,C)), not off(met).
