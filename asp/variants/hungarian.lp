%@ title: Hungarian Tapa
%@ about: Every shaded cell holds a digit from 1 to the given one, and each digit stands once in every row and column.
%@ about: A clue gives the sums of the digits in its runs.
%@ group: More than a shading
%@ spelling: list of number or ?
%@ param: digits, 1..9, default 4
%@ answer: digit/3
%@ says: digit/3, {cell} holds {3}
%@ says: clues, A clue gives the sum of the digits in each run around it.
%@ needs: counted, ring, joined, unread_clues
#include <true-items>.
#include <once>.

% Each digit stands once in every row and column.
symbol(1..Highest) :- param(digits,Highest).
holds(R,C,N)       :- digit(R,C,N).

% Put digits into some cells.
{ digit(R,C,N) : symbol(N) } :- cell(R,C).

% A white cell holds no digit.
% hint: r{R}c{C} can hold a digit only if it is shaded
:- white(R,C), digit(R,C,_).

% Every shaded cell holds one digit.
% hint: a shaded cell in r{R}c{C} needs exactly one digit
:- black(R,C), #count { N : digit(R,C,N) } != 1.

% total(R,C,Start,N,Sum): the first N digits of the run that starts at position Start add up to Sum.
% The next cell is at position (Start+N-1)\8+1, where the remainder makes 1 follow 8.
% By enough(R,C,Most), a file in speed/ says that no run of this clue need be added up beyond Most.
#defined enough/3.
total(R,C,Start,0,0) :- run(R,C,Start,_).
total(R,C,Start,N+1,Sum+X) :-
    total(R,C,Start,N,Sum), N < 8,
    ring(R,C,(Start+N-1)\8+1,R2,C2), digit(R2,C2,X),
    Sum+X <= Most : enough(R,C,Most).

% A clue lists the sum of each run.
true_item(R,C,Start,Sum) :- run(R,C,Start,N), total(R,C,Start,N,Sum).

extend(drawing).
draw_text((R,C),N) :- digit(R,C,N).

#program key.
% The key of a line is its digits, in order.
key_item(Line,I,N) :- key_cell(Line,I,R,C), digit(R,C,N).

#program generate.
% A new puzzle has enough digits to shade a little over half of each row.
new_item(digits,1,N) :- rows(H), N = #min { 9; H/2+1 }.

%@ example: accept
%   digits: 3
%   answer-marks: digit(1,2,3) digit(1,3,2) digit(1,4,1) digit(2,1,2) digit(2,2,1) digit(2,4,3) digit(3,1,3) digit(3,3,1) digit(3,4,2) digit(4,1,1) digit(4,2,2) digit(4,3,3)
%   6 # # #
%   # # . #
%   # . # #
%   # # # .

%@ example: reject
%   digits: 3
%   3 # # #
%   # # . #
%   # . # #
%   # # # .

%@ example: book
%   digits: 4
%   .    .    .    .    .    .
%   .    .    .    .    .    .
%   .    .    .    .    .    14
%   .    .    6,9  .    .    .
%   .    .    3,13 .    .    .
%   .    .    .    .    .    .
