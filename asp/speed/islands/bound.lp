% Stops following an island 9 steps from any cell in which a tool tries clues.
% reach.lp stops sooner, but a hint may use this file without asking what the clue says.
% Reads: candidate/2.
% Defines: too_far/4, for the variant.
%@ needs: adjacent, ring, next_row, next_col
#defined candidate/2.

% No run is longer than 8, so an island that reaches 8 steps is refused already.
% The cells 9 steps away form a diamond: in the row that lies Down from the clue, they are 9-|Down| to either side.
too_far(R,C,R+Down,C+Side*(9-|Down|)) :- candidate((R,C),_), Down = -9..9, Side = (-1;1).
