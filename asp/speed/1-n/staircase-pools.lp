%@ needs: no_pool, block, next_row, next_col, rectangle

% This follows from the staircase (staircase.lp) and no_pool.
two_rows(N) :- row_has(R,N), row_has(R+1,N).
two_cols(N) :- col_has(C,N), col_has(C+1,N).

% Two long rows side by side and two long columns side by side would cross in a shaded 2x2 block.
:- top(K), two_rows(N), two_cols(K+1-N).

% Advice only: so long and short lines had better take turns.
%@ solver: --heuristic=Domain,92
#heuristic row_has(R,S/2+1) : side(S), cell(R,1), R\2 = 1. [1,true]
#heuristic col_has(C,S/2+1) : side(S), cell(1,C), C\2 = 1. [1,true]
