% Defines joined(R,C,R2,C2): the two cells hold together when both are shaded.
% Defines parted(R,C,R2,C2): the two cells are neighbours that are not joined.
% Reads: adjacent/4.

% Usually all neighbours are joined.
joined(R,C,R2,C2) :- adjacent(R,C,R2,C2), not off(joined).

% A rule file need give its own pairs only one way round.
joined(R2,C2,R,C) :- changed(joined), joined(R,C,R2,C2).

parted(R,C,R2,C2) :- changed(joined), adjacent(R,C,R2,C2), not joined(R,C,R2,C2).
