% Where the wall starts, for the rule "connected". (speed/anchor.lp takes over when a clue has a number.)
% Reads: black/2.  Defines: start/2.

% The wall starts at its first shaded cell in reading order, unless a tool knows a shaded cell already.
% (A start that the solver may pick freely is several times slower.)
first_so_far(1,1)   :- not anchored.
first_so_far(R,C+1) :- first_so_far(R,C), not black(R,C), cols(W), C < W.
first_so_far(R+1,1) :- first_so_far(R,W), not black(R,W), cols(W), rows(H), R < H.
start(R,C) :- first_so_far(R,C), black(R,C).
#defined anchored/0.
