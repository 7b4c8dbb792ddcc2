%@ title: Tapa Operation
%@ about: A line with a clue outside has two or more shaded stretches. After + the clue gives their sum, and after ×
%@ about: their product. After - it gives the longest less all others, and after / the longest divided by all others.
%@ group: Outside the grid
%@ entry: top bottom left right, +number or -number or *number or /number
%@ place: top left, +4..6 -0..3 *2..4 *6 *8 /1..3, at most 50%
%@ needs: squares, next_row, next_col, joined, one_grid
#include <stretches>.

says((Side,Line),Sign,N) :- outside(Side,Line,Clue), token_part(Clue,1,Sign), token_part(Clue,2,N).
lit((Side,Line),I)       :- outside(Side,Line,_), sight(Side,Line,I,R,C), black(R,C).
longest(View,N)          :- stretch(View,_,N), #count { M : stretch(View,_,M), M > N } = 0.

% What is left of a product, once it is divided by the stretches that start up to position I.
left(View,0,Product)        :- says(View,"*",Product).
left(View,0,N*N/Quotient)   :- says(View,"/",Quotient), longest(View,N), Quotient > 0, N\Quotient = 0.
left(View,I,Rest/N)         :- left(View,I-1,Rest), stretch(View,I,N), Rest\N = 0.
left((Side,Line),I,Rest)    :- left((Side,Line),I-1,Rest), sight(Side,Line,I,_,_), not stretch((Side,Line),I,_).

right(View)        :- says(View,"+",Sum), #count { I : lit(View,I) } = Sum.
right(View)        :- says(View,"-",Rest), longest(View,N), #count { I : lit(View,I) } = 2*N-Rest.
right((Side,Line)) :- left((Side,Line),Last,1), not sight(Side,Line,Last+1,_,_).

% A line with an outside clue has two or more shaded stretches.
:- outside(Side,Line,_), #count { I : stretch((Side,Line),I,_) } < 2.

% The stretches of a line give the result that its outside clue says.
:- outside(Side,Line,_), not right((Side,Line)).

%@ example: accept
%   left: -1 . .
%   top: . . *1 . .
%   . # # . #
%   3 # . . #
%   . # # # #

%@ example: reject
%   left: -1 . .
%   top: . . *1 . .
%   . # . # #
%   3 # . . #
%   . # # # #

%@ example: accept
%   left: . /1
%   # # #
%   # . #

%@ example: accept
%   left: +4 .
%   # . # # #
%   # # # . .

%@ example: reject
%   left: . *2
%   # # #
%   # . #
