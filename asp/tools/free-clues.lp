% Lets the generator put clues into cells without saying what they are. Their numbers are read off the wall afterwards.
% Reads: room/2, the cells in which a clue may go.
% Defines: clue/2, as a choice.
#defined room/2.

% A new clue has no text yet, so the base rule cannot ask that it is met.
{ clue(R,C) } :- room(R,C).
off(clues).

% The draft's own clues hold already.
:- clue_text(R,C,_), not met(R,C).
