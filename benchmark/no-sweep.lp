% This changes no solution. But the wall is no longer known to be connected, so `count` has to search.
off(connected) :- black(1,1), not black(1,1).
