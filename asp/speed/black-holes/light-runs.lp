%@ needs: clues, met

% No run weighs more than the highest number of its clue, so none need be weighed further.
enough(R,C,N) :- _highest(R,C,N).

% A heavier run still counts as an item, which the clue does not have.
_key(R,C,Start) :- total(R,C,Start,0,0).
