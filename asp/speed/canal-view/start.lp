% Starts the wall of canal-view beside a clue. A number above 0 has a shaded cell beside it, as in classic Tapa.
%@ needs: clues, clue, met
#include "../start.lp".
