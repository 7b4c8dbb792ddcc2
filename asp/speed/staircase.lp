%@ helps: 1-n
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

% A cell is shaded if the counts of its row and column add up to more than the highest count.
:- top(K), row_has(R,N), col_has(C,K+1-N), not black(R,C).

% A cell is white unless the counts of its row and column add up to more than the highest count.
:- top(K), black(R,C), N = 0..K, not row_has(R,N+1), not col_has(C,K+1-N).
