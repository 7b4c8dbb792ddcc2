%@ title: Outside Tapa
%@ about: A sign between two rows or columns compares their numbers of shaded cells.
%@ group: Outside the grid
%@ entry: top bottom left right, < or > or =
%@ place: top left, < > =
%@ needs: squares, next_row, next_col, one_grid

more(Side,Line,Other) :- outside(Side,First,_), (Line,Other) = (First,First+1; First+1,First),
    #sum { 1,I : sight(Side,Line,I,R,C), black(R,C); -1,I : sight(Side,Other,I,R,C), black(R,C) } > 0.

is(Side,Line,">") :- outside(Side,Line,_), more(Side,Line,Line+1).
is(Side,Line,"<") :- outside(Side,Line,_), more(Side,Line+1,Line).
is(Side,Line,"=") :- outside(Side,Line,_), not more(Side,Line,Line+1), not more(Side,Line+1,Line).

% A sign compares the shaded cells of its line with those of the next.
:- outside(Side,Line,Sign), not is(Side,Line,Sign).

extend(bad_input; drawing).
bad_input((Side,Line),"the last line can have no sign, since no line follows it.") :-
    outside(Side,Line,_), not sight(Side,Line+1,_,_,_).
drawn(top; bottom; left; right).
look((top;bottom),("<","<"; ">",">"; "=","=")).
look((left;right),("<","∧"; ">","∨"; "=","=")).
draw_text(between(outside(Side,Line),outside(Side,Line+1)),Text) :- outside(Side,Line,Sign), look(Side,(Sign,Text)).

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
