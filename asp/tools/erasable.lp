% For questions about erasing clues: each clue may stand or not, and a question says which do.
% Rules see only the clues that stand, so this is right for variants in which clues are part of the rule.

{ clue(R,C) } :- clue_text(R,C,_), not changed(clue_text).
