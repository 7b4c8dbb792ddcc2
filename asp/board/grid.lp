% What every board has.
% Reads: the puzzle's facts.  Defines: clue/2, shadable/2.

clue(R,C) :- clue_text(R,C,_).

% Any cell may be shaded. (speed/ names the cells that are not worth trying.)
shadable(R,C) :- cell(R,C), not known_white(R,C).
#defined known_white/2.
