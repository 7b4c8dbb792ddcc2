% joined(R,C,R2,C2): the two cells hold together when both are shaded. Usually all neighbours do.

joined(R,C,R2,C2) :- adjacent(R,C,R2,C2), not off(joined).
joined(R2,C2,R,C) :- changed(joined), joined(R,C,R2,C2).

parted(R,C,R2,C2) :- changed(joined), adjacent(R,C,R2,C2), not joined(R,C,R2,C2).
