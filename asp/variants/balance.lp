%@ title: Tapa Balance
%@ names: Тапа-весы, Balance
%@ about: As many shaded cells lie left of the pivot as right of it.
%@ group: The wall and the white areas
%@ param: pivot, in halves, 0..cols, default cols/2
%@ needs: squares, one_grid

% The column lies left, or right, of the pivot. Pivot counts half cells from the left edge, and the middle of column C
% is at 2*C-1. So a column that the pivot passes through counts for neither side.
left_of_pivot(C)  :- cell(_,C), param_halves(pivot,Pivot), 2*C-1 < Pivot.
right_of_pivot(C) :- cell(_,C), param_halves(pivot,Pivot), 2*C-1 > Pivot.

% As many shaded cells lie left of the pivot as right of it.
% hint: the two sides of the pivot need the same number of shaded cells
:- #sum { 1,R,C : black(R,C), left_of_pivot(C);
         -1,R,C : black(R,C), right_of_pivot(C) } != 0.

% A triangle marks the pivot, between the columns on either side. If it passes through a column, both are that one.
extend(drawing).
draw_text(between(outside(bottom,(Pivot+1)/2), outside(bottom,Pivot/2+1)), "▲") :- param_halves(pivot,Pivot).

%@ example: accept
%   pivot: 1.5
%   # # # .
%   # . # .

%@ example: reject
%   # # # .
%   # . # .

%@ example: book
%   . . 1 . .
%   . 3 . . .
%   . . . . .
%   4 . . 2 .
%   . . . . .
