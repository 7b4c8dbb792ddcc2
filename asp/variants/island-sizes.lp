%@ title: Island Sizes
%@ about: The sizes of all white areas are given. Clue cells count in them.
%@ group: The wall and the white areas
%@ entry: sizes, list of number
%@ needs: one_grid
#include <areas>.

% An island is a white area. The one round each cell is measured up to the largest size that is listed.
inside(island,R,C)       :- white(R,C).
asks(island,R,C,Largest) :- cell(R,C), Largest = #max { 0; N : param_item(sizes,_,N) }.

% The size of every white area is listed.
% hint: a white area at r{R}c{C} needs one of the listed sizes
:- white(R,C), not size(island,R,C,N) : param_item(sizes,_,N).

% The next rule counts cells in place of areas: each N in the list stands for N cells that lie in an area of size N.

% A size is listed once for each white area that has it.
% hint: as many white areas have {N} cell(s) as the list says
:- param_item(sizes,_,N), #sum { 1,R,C : size(island,R,C,N); -M,I : param_item(sizes,I,M), M = N } != 0.

extend(bad_input).
bad_input(sizes,"a white area cannot have 0 cells. Expected sizes from 1.") :-
    param_item(sizes,_,0).

#program generate.
% No area of a new puzzle has more than 8 cells. The program grows fast with that limit, so a larger grid first tries 5.
is_compact :- first_try, rows(H), cols(W), H*W > 64.
limit(5)   :- is_compact.
limit(8)   :- not is_compact.

% The white area of R,C spreads to R2,C2, as far as it takes to see that it is over the limit.
spreads(R,C,R,C) :- white(R,C).
spreads(R,C,R2,C2) :-
    spreads(R,C,R1,C1), adjacent(R1,C1,R2,C2), white(R2,C2),
    limit(Most), |R-R2| + |C-C2| <= Most.

:- missing(sizes), limit(Most), cell(R,C), #count { R2,C2 : spreads(R,C,R2,C2) } > Most.

% Each area is listed once, by its first cell in reading order. The key (-N,R,C) puts the largest first.
new_item(sizes,(-N,R,C),N) :-
    cell(R,C), limit(Most), N = 1..Most,
    #count { R2,C2 : spreads(R,C,R2,C2) } = N,
    #count { R2,C2 : spreads(R,C,R2,C2), (R2,C2) < (R,C) } = 0.

%@ example: accept
%   sizes: 3 5
%   . # . . 1
%   . # . . #
%   . # # # #

%@ example: reject
%   sizes: 3 5
%   . . . . 1
%   # # . . #
%   . # # # #

%@ example: reject
%   sizes: 3 3 1
%   . # # .
%   # . # #
%   # # # .
%   . # . .

%@ example: reject
%   sizes: 3 5
%   . # . . .
%   . # # # .
%   . # . # .

%@ example: book
%   sizes: 5 5 3
%   .  .  .  4  .
%   .  .  .  .  .
%   .  5  .  .  12
%   .  .  .  .  .
%   .  .  .  .  .
