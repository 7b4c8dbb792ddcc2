% Stops measuring a stretch of one letter after 4 cells.
% Reads: shape/2 of the variant, and _goes_on/3 and _remaining/3 of <stretches>.
% Defines: _too_long/2 for <stretches>, and _key/3 for <true-items>.
%@ needs: adjacent, ring, next_row, next_col

% Equal pieces share no edge, so a stretch of one letter lies within one piece.
_too_long((R,C,Letter),5) :- cell(R,C), shape(4,Letter).

% A hint may leave that rule out. A longer stretch then still counts as an item, which no clue of a solution has.
_key(R,C,too_long) :- _goes_on((R,C,Letter),_,I), _remaining((R,C,Letter),I,4).
