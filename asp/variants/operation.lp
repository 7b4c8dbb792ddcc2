%@ title: Tapa Operation
%@ about: A line with a clue outside has two or more shaded stretches. After + the clue gives their sum, and after ×
%@ about: their product. After - it gives the longest less all others, and after / the longest divided by all others.
%@ group: Outside the grid
%@ entry: top bottom left right, +number or -number or *number or /number
%@ place: top left, +4..6 -0..3 *2..4 *6 *8 /1..3, at most 50%
%@ needs: squares, next_row, next_col, joined, one_grid
#include <stretches>.

% A view (Side,Line) is a row or column as seen from its outside clue. That clue has this sign and this number.
says((Side,Line),Sign,N) :- outside(Side,Line,Clue), token_part(Clue,1,Sign), token_part(Clue,2,N).

% The stretches of a view are those of its shaded cells.
lit((Side,Line),I) :- outside(Side,Line,_), sight(Side,Line,I,R,C), black(R,C).

% The longest stretch of the view has N cells.
longest(View,N) :- stretch(View,_,N), #count { Longer : stretch(View,_,Longer), Longer > N } = 0.

% ASP has no aggregate for a product, so the product that a clue asks for is divided by one stretch after another.
% quotient(View,I,Rest): Rest is left once it is divided by the stretches that start up to position I.
quotient(View,0,Product) :- says(View,"*",Product).

% After /, the others must multiply to Longest/Result. So all stretches multiply to Longest times that.
quotient(View,0,Longest*Longest/Result) :-
    says(View,"/",Result), longest(View,Longest),
    Result > 0, Longest\Result = 0.

% Each stretch must divide the rest without a remainder. Where none starts, the rest stays as it is.
quotient(View,I,Rest/N) :- quotient(View,I-1,Rest), stretch(View,I,N), Rest\N = 0.
quotient((Side,Line),I,Rest) :-
    quotient((Side,Line),I-1,Rest), sight(Side,Line,I,_,_),
    not stretch((Side,Line),I,_).

% A clue with + is correct if the view has that many shaded cells.
correct(View) :- says(View,"+",Sum), #count { I : lit(View,I) } = Sum.

% After -, the others must add up to Longest-Result. So all stretches add up to Longest more than that.
correct(View) :-
    says(View,"-",Result), longest(View,Longest),
    #count { I : lit(View,I) } = 2*Longest-Result.

% A clue with * or / is correct if 1 is left at the end of the line.
correct((Side,Line)) :- quotient((Side,Line),Last,1), not sight(Side,Line,Last+1,_,_).

% A line with an outside clue has two or more shaded stretches.
% hint: the line of the clue at {Side} {Line} needs two or more shaded stretches
:- outside(Side,Line,_), #count { I : stretch((Side,Line),I,_) } < 2.

% The stretches of a line give the result that its outside clue says.
% hint: the shaded stretches must give the result that stands at {Side} {Line}
:- outside(Side,Line,_), not correct((Side,Line)).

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

%@ example: book
%   left: . . /1 . .
%   .  .  .  .  .
%   .  .  .  .  4
%   .  13 .  .  .
%   .  .  .  .  .
%   .  12 .  2  .
