%@ needs: clues, means, means_alone

% Whichever item is crossed out, each run has one of the others.
#include "../runs.lp".
