%@ needs: adjacent, ring, next_row, next_col
#defined candidate/2.

% No run is longer than 8, so an island that reaches 8 steps is refused already.
% reach.lp says more, but a hint may use this without asking what the clue says.
too_far(R,C,R+Down,C+Side*(9-|Down|)) :- candidate((R,C),_), Down = -9..9, Side = (-1;1).
