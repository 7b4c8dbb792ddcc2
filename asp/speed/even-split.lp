%@ helps: equal
%@ needs: white_clues, clue

% The cells without a clue split into two equal halves, so their number is even. Search alone cannot see that.
:- rows(H), cols(W), Clues = #count { R,C : clue(R,C) }, (H*W-Clues)\2 = 1.
