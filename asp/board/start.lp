% Where the wall starts, for the rule "connected". (speed/start.lp takes over when a clue has a number.)
% Reads: black/2.  Defines: wall_start/2.

% The wall starts at its first shaded cell in reading order, unless a tool knows a shaded cell already.
% (A start that the solver may pick freely is several times slower.)
no_wall_before(1,1)   :- not anchored.
no_wall_before(R,C+1) :- no_wall_before(R,C), not black(R,C), cols(W), C < W.
no_wall_before(R+1,1) :- no_wall_before(R,W), not black(R,W), cols(W), rows(H), R < H.
wall_start(R,C) :- no_wall_before(R,C), black(R,C).
#defined anchored/0.
