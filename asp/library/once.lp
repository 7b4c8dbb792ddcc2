% Demands that each symbol stands once in every row and every column.
%
% You say:   symbol(X)        X is one of the symbols
%            holds(R,C,X)     it stands in this cell
%@ needs: squares, one_grid

% Each symbol stands once in every row.
% hint: row {R} needs exactly one {X}
:- cell(R,_), symbol(X), #count { C : holds(R,C,X) } != 1.

% Each symbol stands once in every column.
% hint: column {C} needs exactly one {X}
:- cell(_,C), symbol(X), #count { R : holds(R,C,X) } != 1.

extend(bad_input).
bad_input(grid,"the grid is not square. Expected as many rows as columns, since each symbol stands once in each.") :-
    rows(H), cols(W), H != W.
