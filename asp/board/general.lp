% Pools and the wall, on any board.
% Reads: block/3, joined/4, start/2.  Defines: pool/1, reached/2.

% A pool is a block that is all shaded.
pool(Block) :- block(Block,_,_), black(R,C) : block(Block,R,C).

% From its start, the wall reaches every cell that is joined to a shaded cell that it has reached.
reached(R,C)   :- start(R,C), not off(connected).
reached(R2,C2) :- reached(R,C), black(R,C), joined(R,C,R2,C2), shadable(R2,C2).
