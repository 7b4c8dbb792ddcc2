% Gives the number of shaded cells in each line outright, which search is slow to see.
% It follows because each shaded cell holds one digit, no white cell holds any, and each digit stands once in a line.
% Reads: black/2, param/2.

% A row has as many shaded cells as there are digits.
% hint: row {R} needs {N} shaded cell(s) for its digits
:- cell(R,_), param(digits,N), #count { C : black(R,C) } != N.

% A column has as many shaded cells as there are digits.
% hint: column {C} needs {N} shaded cell(s) for its digits
:- cell(_,C), param(digits,N), #count { R : black(R,C) } != N.
