%@ title: Tapa Place
%@ about: The grey cells are white, and take the clues that are listed, one each.
%@ group: Regions and marks
%@ entry: to-place, list of clue
%@ entry: grey, *
%@ needs: squares, clues, crossed_out, means_alone, unread_clues, one_grid
#include <rings>.

% The cell is grey.
grey(R,C) :- layer(grey,R,C,"*").

% Each listed clue is tried in every grey cell.
tried(R,C,Clue) :- grey(R,C), param_item(to_place,_,Clue).

% A grey cell is white.
% hint: the grey cell r{R}c{C} must hold a clue
:- grey(R,C), black(R,C).

% A grey cell takes a listed clue that fits it.
% hint: one of the listed clues must fit the grey cell r{R}c{C}
{ takes(R,C,Clue) : fits(R,C,Clue) } = 1 :- grey(R,C).

% Each listed clue is placed once.
% hint: the clue {Clue} must be placed as often as it is listed
:- param_item(to_place,_,Clue),
   #sum { 1,R,C : takes(R,C,Clue);
         -1,I : param_item(to_place,I,Clue) } != 0.

extend(bad_input).
bad_input(to_place,"the clues to place must be as many as the grey cells.") :-
    #sum { 1,R,C : grey(R,C); -1,I : param_item(to_place,I,_) } != 0.
bad_input((grey,R,C),"this cell has a clue already.") :-
    grey(R,C), clue(R,C).

extend(drawing).
drawn(grey).
draw_fill((R,C),grey) :- grey(R,C).
draw_clue((R,C),Clue) :- takes(R,C,Clue).

#program generate.
% Any cell may be grey.
{ new_layer(grey,R,C,"*") : cell(R,C) }.

% Each of these clues may be listed twice, and once more for every 100 cells.
{ new_item(to_place,(Clue,Copy),Clue) : Clue = ("2";"3";"4";"5";"6";"7";"11";"12";"13";"14";"22";"23";"33") } :-
    rows(H), cols(W), Copy = 0..H*W/100+1.

% If the draft leaves their number open, one cell in 16 is grey, rounded up.
:- missing(grey), missing(to_place), rows(H), cols(W), #count { R,C : grey(R,C) } != (H*W+15)/16.

% The listed clues are as many as the grey cells.
:- #sum { 1,R,C : grey(R,C); -1,I : param_item(to_place,I,_) } != 0.

%@ example: accept
%   to-place: 2 11
%   . . . .
%   . # . #
%   . # # #
%   . # 5 #
%   grey:
%   . . * .
%   * . . .
%   . . . .
%   . . . .

%@ example: reject
%   to-place: 2 11
%   . . . #
%   . . . #
%   # # # #
%   . # 5 #
%   grey:
%   . . * .
%   * . . .
%   . . . .
%   . . . .

%@ example: reject
%   to-place: 2 11
%   # # # #
%   . . . .
%   . . . .
%   . . . .
%   grey:
%   . . * .
%   * . . .
%   . . . .
%   . . . .

%@ example: book
%   to-place: 12 4
%   . . . 3 .
%   . . . . .
%   . . . . .
%   . 6 . . .
%   . . 2 4 .
%   grey:
%   . . . . .
%   . * * . .
%   . . . . .
%   . . . . .
%   . . . . .
