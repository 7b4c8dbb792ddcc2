% Cells that the puzzle gives. Loaded only when it has some.

% A cell given as shaded is shaded.
:- given_black(R,C), not black(R,C).

% A cell given as white is white.
:- given_white(R,C), black(R,C).
