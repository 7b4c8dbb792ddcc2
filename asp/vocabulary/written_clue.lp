% Defines written_clue(R,C): the cell holds a clue that has its text. One that a tool is still reading off has none.
% Reads: clue_text/3.

written_clue(R,C) :- clue_text(R,C,_).
