%@ helps: nurikabe
%@ needs: adjacent, next_row, next_col
#defined choosy/0.

% Only for the generator, while it may be choosy. Walls are rare, and it finds one much sooner among compact areas.
% Those take more clues, so a smaller grid does without.

% Above 100 cells, a white area stays within three steps of its clue.
:- choosy, rows(H), cols(W), H*W > 100, area(island,R,C,R2,C2), |R-R2| + |C-C2| = 4.
