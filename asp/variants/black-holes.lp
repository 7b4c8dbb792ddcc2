%@ title: Tapa Black Holes
%@ about: Each of the given masses is in one shaded cell of every row and column. Other shaded cells weigh 1.
%@ about: The items of a clue are the weights of its runs.
%@ group: More than a shading
%@ spelling: list of number or ?
%@ entry: masses, list of number
%@ answer: mass/3
%@ says: mass/3, {cell} weighs {3}
%@ needs: counted, ring, joined, unread_clues
#include <true-items>.
#include <once>.

% Each given mass stands once in every row and column.
symbol(Mass) :- param_item(masses,_,Mass).
holds(R,C,X) :- mass(R,C,X).

% A shaded cell holds at most one mass.
% hint: r{R}c{C} holds at most one mass
{ mass(R,C,X) : symbol(X) } 1 :- black(R,C).

% A shaded cell weighs as much as its mass, or 1 if it has none.
weighs(R,C,X) :- mass(R,C,X).
weighs(R,C,1) :- black(R,C), not mass(R,C,_).

% total(R,C,Start,N,Sum): the first N cells of the run that starts at position Start weigh Sum together.
% The next cell is at position (Start+N-1)\8+1, where the remainder makes 1 follow 8.
% By enough(R,C,Most), a file in speed/ says that no run of this clue need be weighed beyond Most.
#defined enough/3.
total(R,C,Start,0,0) :- run(R,C,Start,_).
total(R,C,Start,N+1,Sum+X) :-
    total(R,C,Start,N,Sum), N < 8,
    ring(R,C,(Start+N-1)\8+1,R2,C2), weighs(R2,C2,X),
    Sum+X <= Most : enough(R,C,Most).

% A clue lists the weight of each run.
true_item(R,C,Start,Sum) :- run(R,C,Start,N), total(R,C,Start,N,Sum).

bad_input(masses,"a mass is given twice.") :-
    param_item(masses,I,X), param_item(masses,J,X), I < J.
bad_input(masses,"a mass is 0. Expected masses from 1.") :-
    symbol(0).

extend(drawing).
draw_text((R,C),X) :- mass(R,C,X).

#program key.
% The key of a line is the weights of its shaded cells, in order.
key_item(Line,I,X) :- key_cell(Line,I,R,C), weighs(R,C,X).

#program generate.
% A new puzzle has the masses 2 and 3.
new_item(masses,Mass,Mass) :- Mass = 2..3.

%@ example: accept
%   masses: 2 3
%   answer-marks: mass(1,3,3) mass(1,4,2) mass(2,1,3) mass(2,2,2) mass(3,3,2) mass(3,4,3) mass(4,1,2) mass(4,2,3)
%   .  10 .  .
%   .  .  .  .
%   .  .  .  .
%   .  .  .  .
%   answer:
%   #  10 #  #
%   #  #  #  +
%   #  +  #  #
%   #  #  +  #

%@ example: reject
%   masses: 2 3
%   answer-marks: mass(1,3,3) mass(1,4,2) mass(2,1,3) mass(2,2,2) mass(3,3,2) mass(3,4,3) mass(4,1,2) mass(4,2,3)
%   .  10 .  .
%   .  .  .  .
%   .  .  .  .
%   .  .  .  .
%   answer:
%   +  10 #  #
%   #  #  #  +
%   #  +  #  #
%   #  #  +  #

%@ example: book
%   masses: 2 3
%   .   .   .   .   .
%   .   8   .   .   .
%   .   .   2,7 .   .
%   .   .   .   .   .
%   .   .   .   8   .
