% This is the fast form of run.lp for rings of 8 in which only a gap ends a run.
% Reads: in_run/3, and _too_long/2, by which a file in speed/ says where to stop measuring.
% Defines: run/4.
%@ needs: ring_length, joined

% position_after(I,N,Later): Later lies N steps clockwise from position I. The remainder makes 1 follow 8.
position_after(I,N,(I+N-1)\8+1) :- I = 1..8, N = 1..7.

% run_at_least(R,C,I,N): a run of at least N cells starts at position I. It starts after a gap, and grows clockwise.
run_at_least(R,C,I,1) :- in_run(R,C,I), position_after(Before,1,I), not in_run(R,C,Before).
run_at_least(R,C,I,N+1) :-
    run_at_least(R,C,I,N), position_after(I,N,Next), in_run(R,C,Next),
    N < 7, not _too_long((R,C),N+1).
#defined _too_long/2.

% A run ends before the next gap.
run(R,C,I,N) :- run_at_least(R,C,I,N), position_after(I,N,Next), not in_run(R,C,Next).

% The whole ring has no gap, and starts at 1.
run(R,C,1,8) :- in_run(R,C,1), in_run(R,C,I) : I = 2..8.
