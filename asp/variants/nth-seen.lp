%@ title: Nth Seen Tapa
%@ about: Cut a row or column into stretches of one colour. 2:3 outside it says that the second stretch from that side
%@ about: has 3 cells.
%@ group: Outside the grid
%@ entry: top bottom left right, number:number
%@ place: top bottom left right, 1:2 1:3 2:1 2:2 2:3 2:4 3:1 3:2 3:3 4:1 4:2 4:3, at most 25%
%@ needs: squares, next_row, next_col, joined, one_grid
#include <stretches>.

% A view (Side,Line) is a row or column as seen from its outside clue. Its I-th position has this colour.
colour((Side,Line),I,black) :- outside(Side,Line,_), sight(Side,Line,I,R,C), black(R,C).
colour((Side,Line),I,white) :- outside(Side,Line,_), sight(Side,Line,I,R,C), white(R,C).

% Every cell lies in a stretch, and a stretch ends where its colour does.
lit(View,I) :- colour(View,I,_).
cut(View,I) :- colour(View,I,Colour), not colour(View,I+1,Colour).

% A stretch starts at position I, since the position before it does not have its colour.
starts(View,I) :- lit(View,I), not colour(View,I-1,Colour) : colour(View,I,Colour).

% The stretch in this place, counted from 1, has N cells. Its place is the number of starts up to its own.
nth_stretch(View,Place,N) :-
    stretch(View,I,N), Place = 1..I,
    #count { Start : starts(View,Start), Start <= I } = Place.

% An outside clue gives the length of the stretch in that place.
% hint: stretch number {Place}, seen from {Side} {Line}, needs {N} cell(s)
:- outside(Side,Line,Clue), token_part(Clue,1,Place), token_part(Clue,3,N),
   not nth_stretch((Side,Line),Place,N).

%@ example: accept
%   right: 1:2 . .
%   left: 1:1 . .
%   3 # ? # #
%   # # # # .
%   . # . # #

%@ example: reject
%   right: 1:2 . .
%   left: 1:1 . .
%   3 # ? # .
%   # # # # .
%   . # . # #

%@ example: accept
%   right: 2:1
%   . #

%@ example: book
%   bottom: . 3:1 . . .
%   left: 2:4 . . . .
%   top: . . . . 3:3
%   .  .  .  .  .
%   .  .  .  .  .
%   .  .  15 .  .
%   .  .  .  .  .
%   .  4  3  .  .
