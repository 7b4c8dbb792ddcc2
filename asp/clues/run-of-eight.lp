% The fast form of run.lp for rings of 8 in which only a gap ends a run.
%@ needs: ring_length, joined

after(I,N,(I+N-1)\8+1) :- I = 1..8, N = 1..7.

% A run starts after a gap, grows clockwise, and ends before the next gap. (speed/ says where to stop.)
#defined _too_long/2.
at_least(R,C,I,1)   :- in_run(R,C,I), after(Before,1,I), not in_run(R,C,Before).
at_least(R,C,I,N+1) :- at_least(R,C,I,N), after(I,N,Next), in_run(R,C,Next), N < 7, not _too_long((R,C),N+1).
run(R,C,I,N)        :- at_least(R,C,I,N), after(I,N,Next), not in_run(R,C,Next).

% The whole ring has no gap, and starts at 1.
run(R,C,1,8) :- in_run(R,C,1), in_run(R,C,I) : I = 2..8.
