% Starts the wall beside a clue, in place of board/start.lp. A clue with a number above 0 has a shaded cell beside it
% in every solution, and a connected wall can be grown from any of its cells.
% Reads: black/2, clue_text/3, off/1, text_item/3.
% Defines: wall_start/2.
%@ needs: clues, clue, means, means_alone, counted, ring, next_row, next_col

% The anchor is the clue with the highest number from 1 to 8. Of several such clues, it is the last in reading order.
anchor(R,C) :- (_,R,C) = #max { (N,R2,C2) : text_item(Text,_,N), 0 < N, N < 9, clue_text(R2,C2,Text) }.

% The position lies in the 3x3 square round the anchor.
beside_anchor(R+(-1..1), C+(-1..1)) :- anchor(R,C).

% The wall starts at the first shaded cell of that square in reading order.
wall_start(R,C) :-
    beside_anchor(R,C), black(R,C),
    not black(R2,C2) : beside_anchor(R2,C2), (R2,C2) < (R,C).

% The wall does start there. This follows from the base rules, but the search would be slow to find it.
:- not wall_start(_,_), not off(connected).
