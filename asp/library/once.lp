% Symbols that stand once in each row and each column.
%
% You say:   symbol(X)
%            holds(R,C,X)
%@ needs: squares, one_grid
extend(bad_input).

% Each symbol stands once in every row.
:- cell(R,_), symbol(X), #count { C : holds(R,C,X) } != 1.

% Each symbol stands once in every column.
:- cell(_,C), symbol(X), #count { R : holds(R,C,X) } != 1.

bad_input(grid,"the grid is not square. Expected as many rows as columns, since each symbol stands once in each.") :-
    rows(H), cols(W), H != W.
