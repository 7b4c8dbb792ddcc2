% Defines what every board has.
% Reads: cell/2, clue_text/3, known_white/2.
% Defines: clue/2, shadable/2.

% The cell holds a clue.
clue(R,C) :- clue_text(R,C,_).

% Any cell may be shaded, unless a file in speed/ knows that it is white in every solution.
shadable(R,C) :- cell(R,C), not known_white(R,C).
#defined known_white/2.
