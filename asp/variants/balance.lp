%@ title: Tapa Balance
%@ names: Тапа-весы, Balance
%@ about: As many shaded cells lie left of the pivot as right of it.
%@ group: The wall and the white areas
%@ param: pivot, in halves, 0..cols, default cols/2
%@ needs: squares, one_grid

% The pivot is the number of columns left of it. In halves of a cell, the middle of column C is at 2*C-1,
% so a column that the pivot passes through counts for neither side.
left(C)  :- cell(_,C), param_halves(pivot,Pivot), 2*C-1 < Pivot.
right(C) :- cell(_,C), param_halves(pivot,Pivot), 2*C-1 > Pivot.

% As many shaded cells lie left of the pivot as right of it.
:- #sum { 1,R,C : black(R,C), left(C); -1,R,C : black(R,C), right(C) } != 0.

extend(drawing).
draw_text(between(outside(bottom,(Pivot+1)/2), outside(bottom,Pivot/2+1)), "▲") :- param_halves(pivot,Pivot).

%@ example: accept
%   pivot: 1.5
%   # # # .
%   # . # .

%@ example: reject
%   # # # .
%   # . # .
