%@ title: Tapa Balance
%@ names: Тапа-весы
%@ about: As many shaded cells lie left of the pivot as right of it.
%@ param: pivot, in halves, 0..cols, default cols/2

% The pivot is the number of columns left of it. In halves of a cell, the middle of column C is at 2*C-1,
% so a column that the pivot passes through counts for neither side.
left(C)  :- cell(1,C), param_halves(pivot,Pivot), 2*C-1 < Pivot.
right(C) :- cell(1,C), param_halves(pivot,Pivot), 2*C-1 > Pivot.

% As many shaded cells lie left of the pivot as right of it.
:- #sum { 1,R,C : black(R,C), left(C); -1,R,C : black(R,C), right(C) } != 0.

%@ example: accept
%   pivot: 1.5
%   # # # .
%   # . # .

%@ example: reject
%   # # # .
%   # . # .
