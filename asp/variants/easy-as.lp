%@ title: Easy as Tapa
%@ about: A clue outside the grid goes into a white cell of its row or column, where it is the first clue seen from
%@ about: that side. One cell may serve several of them, or be a given clue.
%@ group: Outside the grid
%@ entry: top bottom left right, clue
%@ place: top bottom left right, 2..7 11 13 15 22 24 33, at most 40%
%@ needs: squares, next_row, next_col, clues, crossed_out, means_alone, unread_clues, one_grid
#include <rings>.

% Each outside clue is tried in every cell of its line.
tried(R,C,Clue) :- outside(Side,Line,Clue), sight(Side,Line,_,R,C), cell(R,C).

% An outside clue goes into a white cell of its line that it fits.
% hint: the clue at {Side} {Line} must fit a white cell of its line
{ goes_into(Side,Line,R,C) : sight(Side,Line,_,R,C), white(R,C), fits(R,C,Clue), outside(Side,Line,Clue) } = 1 :-
    outside(Side,Line,_).

% The cell holds a given clue, or one from outside.
holds_clue(R,C) :- clue(R,C).
holds_clue(R,C) :- goes_into(_,_,R,C).

% No clue comes before the cell that an outside clue goes into.
% hint: the clue from the {Side} cannot pass a clue in r{R2}c{C2} to reach r{R}c{C}
:- goes_into(Side,Line,R,C), sight(Side,Line,I,R,C),
   sight(Side,Line,J,R2,C2), J < I, holds_clue(R2,C2).

extend(drawing).
drawn(top; bottom; left; right).
draw_clue(outside(Side,Line),Clue) :- outside(Side,Line,Clue).

%@ example: accept
%   left: . 5 .
%   bottom: . . . . 2
%   #  .  11 .  .
%   #  #  .  #  #
%   .  #  #  #  .

%@ example: reject
%   left: . 5 .
%   bottom: . . . . 2
%   #  .  11 .  .
%   #  .  .  #  #
%   #  #  #  #  .

%@ example: reject
%   right: 2 .
%   # . 0
%   # . .

%@ example: reject
%   left: . 2
%   top: 3 . .
%   # # .
%   . # .

%@ example: book
%   left: . 3 . 2 .
%   right: . . . . 2
%   top: . . 4 . 2
%   . 3 . . .
%   . . . . .
%   . . . . .
%   . . . 5 .
%   . . . . .
