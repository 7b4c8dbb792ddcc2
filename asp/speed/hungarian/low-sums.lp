% Stops adding up a run once its sum is higher than any that its clue allows.
% Reads: _highest/3, and total/5 of the variant.
% Defines: enough/3 for the variant, and _key/3 for <true-items>.
%@ needs: clues, met

% No run has a higher sum than the highest number of its clue, so none need be added up further.
enough(R,C,N) :- _highest(R,C,N).

% A run with a higher sum still counts as an item, which the clue does not have.
_key(R,C,Start) :- total(R,C,Start,0,0).
