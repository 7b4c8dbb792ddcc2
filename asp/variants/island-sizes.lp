%@ title: Island Sizes
%@ about: The sizes of all white areas are given. Clue cells count in them.
%@ group: The wall and the white areas
%@ since: 1.2
%@ entry: sizes, list of number
%@ needs: one_grid
#include <areas>.

inside(island,R,C)       :- white(R,C).
asks(island,R,C,Largest) :- cell(R,C), Largest = #max { 0; N : param_item(sizes,_,N) }.

% The white cells are as many as the sizes add up to.
:- #sum { 1,R,C : white(R,C); -N,I : param_item(sizes,I,N) } != 0.

% A size is listed once for each white area that has it.
:- param_item(sizes,_,N), #sum { 1,R,C : size(island,R,C,N); -M,I : param_item(sizes,I,M), M = N } != 0.

extend(bad_input).
bad_input(sizes,"a white area cannot have 0 cells. Expected sizes from 1.") :- param_item(sizes,_,0).

#program generate.
{ new_item(sizes,(N,Copy),N) } :- N = 1..7, rows(H), cols(W), Copy = 1..H*W/(3*N+3)+1.
:- new_item(sizes,(N,Copy),N), Copy > 1, not new_item(sizes,(N,Copy-1),N).
% A layout is made together with a wall, since this rule reads the shading.
:- not white(_,_).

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
