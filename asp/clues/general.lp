% When a clue is met, whatever its ring and however it is read.
% Reads: clue_item/4, crossed_out/3, run/4.  Defines: met/2.
#include "../library/matches.lp".

listed((R,C),I,Item) :- clue_item(R,C,I,Item), not crossed_out(R,C,I).
listed((R,C),I,none) :- clue_item(R,C,I,_), crossed_out(R,C,I).

measured((R,C),I,N) :- run(R,C,I,N).

met(R,C) :- matches((R,C)), not off(met).
