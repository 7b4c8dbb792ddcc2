% Settles the given cells while the program is grounded, which keeps them out of every ground rule.
% Reads: given_black/2, given_white/2.
% Defines: black/2, and known_white/2 for board/grid.lp.

% The rules of givens.lp would demand these colours anyway.
black(R,C)       :- given_black(R,C).
known_white(R,C) :- given_white(R,C).
