%@ needs: connected, adjacent, next_row, next_col, rectangle

% The white figure is congruent to the wall, so it is connected too, just as under bw.
#include "../bw/two-colours.lp".
