% Says outright that a wall of 1-n is a staircase with its rows and columns shuffled.
% Reads: in_row/2 and in_column/2 of the variant.
%
% A full row leaves no column empty, and an empty row leaves none full. So if all counts differ, the rows that
% are not empty count 1 to K, and so do the columns, where K is the shorter side or (on a square) one less.
%@ needs: rectangle

% The shorter side of the grid has so many cells.
shorter_side(Side) :- Side = #min { H : rows(H); W : cols(W) }.

% This is K, the most shaded cells that a row or a column has.
highest_count(Side)   :- shorter_side(Side), in_row(_,Side).
highest_count(Side-1) :- shorter_side(Side), not in_row(_,Side).

% There are too few counts to go round if the sides differ by more than one.
:- rows(H), cols(W), |H-W| > 1.

% The rows take every count from 1 up.
% hint: some row needs exactly {N} shaded cell(s), as all rows differ
:- highest_count(K), N = 1..K, not in_row(_,N).

% The columns take every count from 1 up.
% hint: some column needs exactly {N} shaded cell(s), as all columns differ
:- highest_count(K), N = 1..K, not in_column(_,N).

% Only a shuffled staircase has those counts: the row of K meets every column in use, which uses up the column of 1,
% and so on.

% The row, or the column, has at least N shaded cells.
row_at_least(R,N)   :- in_row(R,N).
row_at_least(R,N-1) :- row_at_least(R,N), N > 0.
col_at_least(C,N)   :- in_column(C,N).
col_at_least(C,N-1) :- col_at_least(C,N), N > 0.

% Column C is shaded in every row that has at least N shaded cells.
meets_rows_from(C,N) :- highest_count(K), col_at_least(C,Count), N = K+1-Count.

% A cell is shaded if the counts of its row and column add up to more than the highest count.
% hint: r{R}c{C} is shaded if row {R} and column {C} together count more shaded cells than the fullest row
:- row_at_least(R,N), meets_rows_from(C,N), not black(R,C).

% A cell is white unless the counts of its row and column add up to more than the highest count.
% hint: r{R}c{C} is white unless row {R} and column {C} together count more shaded cells than the fullest row
:- black(R,C), shorter_side(S), N = 0..S, not row_at_least(R,N+1), not meets_rows_from(C,N).
