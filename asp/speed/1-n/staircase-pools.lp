% Says what follows for 1-n from its staircase and the rule no_pool.
% Reads: the helpers of staircase.lp.
%@ needs: no_pool, block, next_row, next_col, rectangle

% Two rows side by side, or two such columns, each have at least N shaded cells.
two_rows_at_least(N) :- row_at_least(R,N), row_at_least(R+1,N).
two_cols_at_least(N) :- col_at_least(C,N), col_at_least(C+1,N).

% Two long rows side by side and two long columns side by side would cross in a shaded 2x2 block.
:- highest_count(K), two_rows_at_least(N), two_cols_at_least(K+1-N).

% So long and short lines had better take turns. This only steers the search: it tries long lines at the odd places.
%@ solver: --heuristic=Domain,92
#heuristic row_at_least(R,Side/2+1) : shorter_side(Side), cell(R,1), R\2 = 1. [1,true]
#heuristic col_at_least(C,Side/2+1) : shorter_side(Side), cell(1,C), C\2 = 1. [1,true]
