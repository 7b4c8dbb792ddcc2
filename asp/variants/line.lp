%@ title: Tapa [Line]
%@ names: Тапа [Линия]
%@ about: No four shaded cells in a row or column side by side.
%@ group: The wall and the white areas
%@ needs: squares

% Each rule asks for a line of at least 4 cells, since on a torus a shorter one would count a cell twice.

% No four shaded cells lie side by side in a row.
% hint: the four cells from r{R}c{C} to r{R}c{C4} cannot all be shaded
:- black(R,C),
   next_col(C,C2), black(R,C2),
   next_col(C2,C3), black(R,C3),
   next_col(C3,C4), black(R,C4),
   cols(W), W >= 4.

% No four shaded cells lie side by side in a column.
% hint: the four cells from r{R}c{C} to r{R4}c{C} cannot all be shaded
:- black(R,C),
   next_row(R,R2), black(R2,C),
   next_row(R2,R3), black(R3,C),
   next_row(R3,R4), black(R4,C),
   rows(H), H >= 4.

%@ example: accept
%   # # # .
%   . . # #

%@ example: reject
%   # # # #
%   . . . #

%@ example: reject
%   #
%   #
%   #
%   #

%@ example: book
%   .  .  .  .  .
%   .  22 .  .  .
%   .  14 .  .  .
%   .  .  5  .  .
%   .  .  .  .  .
