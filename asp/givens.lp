% Demands the colours of the cells that the puzzle gives, and its marks. It is loaded only when the puzzle has some.
% Reads: given_black/2, given_white/2, given_mark/1, ruled_out_mark/1, and answer/1, which has each mark that holds.

% A cell given as shaded is shaded.
:- given_black(R,C), not black(R,C).

% A cell given as white is white.
:- given_white(R,C), black(R,C).

% A given mark holds.
:- given_mark(Mark), not answer(Mark).

% A mark that the puzzle rules out does not hold.
:- ruled_out_mark(Mark), answer(Mark).
