%@ title: Twopa
%@ about: Find two walls for the same clues. They differ somewhere in the ring of every clue. The first is the one that
%@ about: shades the first cell, in reading order, in which they differ.
%@ group: Several grids
%@ grids: 2, same clues
%@ needs: squares, next_row, next_col, joined

% The two walls differ in this cell: exactly one of it and its counterpart is shaded.
differs(R,C) :- counterpart(R,C,R2,C2), #count { 1 : black(R,C); 2 : black(R2,C2) } = 1.

% The two walls differ in the ring of every clue.
% hint: the two walls must differ round the clue in r{R}c{C}
:- clue(R,C), grid(1,R,C), not differs(R2,C2) : ring(R,C,_,R2,C2).

% The first wall shades the first cell in which the two differ.
:- differs(R,C), white(R,C), not differs(R2,C2) : grid(1,R2,C2), (R2,C2) < (R,C).

#program generate.
% If the walls differ in two parts that share no clue, those parts can mostly be swapped one by one. So each clue is
% tied to the first by a chain of rings that share a differing cell.
has_clue_in_row(R) :- clue(R,C), grid(1,R,C).
is_first_clue(R,C) :-
    clue(R,C), grid(1,R,C),
    not has_clue_in_row(R2) : R2 = 1..R-1;
    not clue(R,C2) : C2 = 1..C-1.

tied(R,C)   :- is_first_clue(R,C), first_try.
tied(R2,C2) :- tied(R,C), clue(R,C), ring(R,C,_,R2,C2), differs(R2,C2).
tied(R,C)   :- tied(R2,C2), differs(R2,C2), ring(R,C,_,R2,C2), clue(R,C).

:- first_try, clue(R,C), grid(1,R,C), not tied(R,C).

%@ example: accept
%   . . . .
%   . . . 2
%   . . . .
%   answer:
%   # # # # ~ # # + +
%   + # + 2 ~ # + + 2
%   # # + + ~ # # # #

%@ example: reject
%   . . . .
%   . . . 2
%   . . . .
%   answer:
%   + # # # ~ # # + +
%   + # + 2 ~ # + + 2
%   # # + + ~ # # # #

%@ example: reject
%   1 .
%   answer:
%   1 # ~ 1 #

%@ example: book
%   .  .  .  .  .
%   12 .  .  .  12
%   .  .  .  .  .
%   .  .  6  .  .
%   2  .  .  .  2
