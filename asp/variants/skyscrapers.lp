%@ title: Tapa Skyscrapers
%@ about: Look along a row or column from a number outside the grid. It counts the shaded stretches that are
%@ about: longer than all before them.
%@ group: Outside the grid
%@ place: top bottom left right, 1..6
%@ needs: squares, next_row, next_col, one_grid
#include <stretches>.

% A view (Side,Line) is a row or column as seen from its outside number. Its stretches are those of its shaded cells.
lit((Side,Line),I) :- outside(Side,Line,_), sight(Side,Line,I,R,C), black(R,C).

% hidden_from(View,I,N): a stretch of length N that starts at position I or later is hidden.
% A stretch hides the later ones that are no longer than itself.
hidden_from(View,I+1,1..N)     :- stretch(View,I,N).
hidden_from((Side,Line),I+1,N) :- hidden_from((Side,Line),I,N), sight(Side,Line,I,_,_).

% An outside number counts the stretches that are longer than all before them.
% hint: the clue at {Side} {Line} must see {Count} skyscraper(s), each a stretch that is longer than all before it
:- outside(Side,Line,Count),
   #count { N : stretch((Side,Line),I,N), not hidden_from((Side,Line),I,N) } != Count.

%@ example: accept
%   left: 2 .
%   # . # #
%   # # # .

%@ example: reject
%   right: 2 .
%   # . # #
%   # # # .

%@ example: book
%   left: . . . 1 .
%   right: 2 . . . .
%   top: 1 . . . 2
%   .  .  .  .  .
%   .  .  .  .  .
%   .  .  .  .  .
%   .  .  22 .  .
%   .  .  .  .  .
