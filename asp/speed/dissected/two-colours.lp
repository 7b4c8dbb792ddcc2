% Gives dissected the speed rules of bw. Its white figure is congruent to the wall, so that is connected too.
%@ needs: connected, adjacent, next_row, next_col, rectangle
#include "../bw/two-colours.lp".
