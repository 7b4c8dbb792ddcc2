%@ needs: rectangle

% A full row leaves no column empty, and an empty row leaves none full. So if all counts differ, the rows that
% are not empty count 1 to K, and so do the columns, where K is the shorter side or (on a square) one less.
side(S)  :- S = #min { H : rows(H); W : cols(W) }.
top(S)   :- side(S), in_row(_,S).
top(S-1) :- side(S), not in_row(_,S).

% There are too few counts to go round if the sides differ by more than one.
:- rows(H), cols(W), |H-W| > 1.

% The rows take every count from 1 up.
:- top(K), N = 1..K, not in_row(_,N).

% The columns take every count from 1 up.
:- top(K), N = 1..K, not in_column(_,N).

% Only a staircase with its rows and columns shuffled has those counts: the row of K meets every column in use,
% which uses up the column of 1, and so on.
row_has(R,N)   :- in_row(R,N).
row_has(R,N-1) :- row_has(R,N), N > 0.
col_has(C,N)   :- in_column(C,N).
col_has(C,N-1) :- col_has(C,N), N > 0.

% The column C meets the rows of N and more.
meets(C,N) :- top(K), col_has(C,M), N = K+1-M.

% A cell is shaded if the counts of its row and column add up to more than the highest count.
:- row_has(R,N), meets(C,N), not black(R,C).

% A cell is white unless the counts of its row and column add up to more than the highest count.
:- black(R,C), side(S), N = 0..S, not row_has(R,N+1), not meets(C,N).
