% Gives elimination the usual limit on runs. Whichever item is crossed out, each run has one of the others.
%@ needs: clues, means, means_alone
#include "../runs.lp".
