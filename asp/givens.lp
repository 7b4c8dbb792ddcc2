% Demands the colours of the cells that the puzzle gives. It is loaded only when the puzzle has some.
% Reads: given_black/2, given_white/2.

% A cell given as shaded is shaded.
:- given_black(R,C), not black(R,C).

% A cell given as white is white.
:- given_white(R,C), black(R,C).
