%@ needs: clues, clue, met

% A canal's number above 0 has a shaded cell beside it, just as a classic one has.
#include "../start.lp".
