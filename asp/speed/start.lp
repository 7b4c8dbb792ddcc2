%@ needs: clues, clue, means, means_alone, counted, ring, next_row, next_col

% A clue with a number above 0 has a shaded cell beside it in every solution, and a connected wall can be
% grown from any of its cells. So start at the first shaded cell beside the clue with the highest number.
anchor(R,C) :- (_,R,C) = #max { (N,R2,C2) : text_item(Text,_,N), 0 < N, N < 9, clue_text(R2,C2,Text) }.

beside_anchor(R+(-1..1), C+(-1..1)) :- anchor(R,C).
wall_start(R,C) :- beside_anchor(R,C), black(R,C), not black(R2,C2) : beside_anchor(R2,C2), (R2,C2) < (R,C).
