%@ title: Outside Tapa
%@ about: A sign between two rows or columns compares their numbers of shaded cells.
%@ group: Outside the grid
%@ entry: top bottom left right, < or > or =
%@ place: top left, < > =
%@ needs: squares, next_row, next_col, one_grid

% has_more(Side,Line,Other): the line has more shaded cells than the other. The two lines at a sign are compared both
% ways round.
has_more(Side,Line,Line+1) :-
    outside(Side,Line,_),
    #sum { 1,I : sight(Side,Line,I,R,C), black(R,C);
          -1,I : sight(Side,Line+1,I,R,C), black(R,C) } > 0.
has_more(Side,Line+1,Line) :-
    outside(Side,Line,_),
    #sum { 1,I : sight(Side,Line+1,I,R,C), black(R,C);
          -1,I : sight(Side,Line,I,R,C), black(R,C) } > 0.

% This sign would be true between the line and the next.
true_sign(Side,Line,">") :- outside(Side,Line,_), has_more(Side,Line,Line+1).
true_sign(Side,Line,"<") :- outside(Side,Line,_), has_more(Side,Line+1,Line).
true_sign(Side,Line,"=") :- outside(Side,Line,_), not has_more(Side,Line,Line+1), not has_more(Side,Line+1,Line).

% A sign compares the shaded cells of its line with those of the next.
% hint: the {Sign} at {Side} {Line} compares the shaded cells of its line with those of the next
:- outside(Side,Line,Sign), not true_sign(Side,Line,Sign).

extend(bad_input).
bad_input((Side,Line),"the last line can have no sign, since no line follows it.") :-
    outside(Side,Line,_), not sight(Side,Line+1,_,_,_).

% drawn_as(Side,Sign,Text): on this side, the sign is drawn as that text. Between two rows it is turned.
drawn_as((top;bottom),"<","<").
drawn_as((top;bottom),">",">").
drawn_as((top;bottom),"=","=").
drawn_as((left;right),"<","∧").
drawn_as((left;right),">","∨").
drawn_as((left;right),"=","=").

% A sign is drawn between the two lines that it compares.
extend(drawing).
drawn(top; bottom; left; right).
draw_text(between(outside(Side,Line),outside(Side,Line+1)),Text) :- outside(Side,Line,Sign), drawn_as(Side,Sign,Text).

%@ example: accept
%   top: . . . > .
%   left: . = .
%   . # # # #
%   # # . # 4
%   . # # # .

%@ example: reject
%   top: . . . > .
%   left: . = .
%   . # # # #
%   # # . # 4
%   . # . # .

%@ example: accept
%   top: < .
%   . #

%@ example: book
%   left: > . . . .
%   top: < . . . .
%   .  .  .  .  .
%   .  .  13 .  .
%   .  .  .  .  3
%   .  .  .  .  .
%   .  4  4  .  .
