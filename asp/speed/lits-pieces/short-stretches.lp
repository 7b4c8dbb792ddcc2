%@ needs: adjacent, ring, next_row, next_col

% Equal pieces share no edge, so a stretch of one letter lies within one piece, and none need be measured beyond 4.
_too_long((R,C,Letter),5) :- cell(R,C), shape(4,Letter).

% A hint may leave that rule out. A longer stretch then still counts as an item, which no clue of a solution has.
_key(R,C,too_long) :- _goes_on((R,C,Letter),_,I), _left((R,C,Letter),I,4).
