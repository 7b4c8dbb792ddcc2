% Says where the wall starts, for the rule "connected". speed/start.lp takes over when a clue has a number.
% Reads: black/2, and anchored/0, which says that another file starts the wall.
% Defines: wall_start/2.

% no_wall_before(R,C): no cell is shaded before R,C in reading order.
no_wall_before(1,1)   :- not anchored.
no_wall_before(R,C+1) :- no_wall_before(R,C), not black(R,C), cols(W), C < W.
no_wall_before(R+1,1) :- no_wall_before(R,W), not black(R,W), cols(W), rows(H), R < H.
#defined anchored/0.

% The wall starts at its first shaded cell. A start that the solver may pick freely is several times slower.
wall_start(R,C) :- no_wall_before(R,C), black(R,C).
