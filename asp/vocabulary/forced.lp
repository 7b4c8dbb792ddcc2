% Loaded when a rule file derives black/2 or white/2 itself, as in: black(3,4).

% No cell is both shaded and white.
:- black(R,C), white(R,C).

% Only a cell of the grid can be shaded.
:- black(R,C), not cell(R,C).
