%@ title: Tapa-Like Loop
%@ about: Instead of a wall, draw one closed loop through the middles of cells. It may fill a 2x2 block.
%@ about: A clue gives the lengths of the loop's visits to its ring.
%@ group: More than a shading
%@ genre: puzzlink tapaloop, penpa tapalikeloop
%@ answer: link/4
%@ generate: 0..8 11..17 22..26 33..35 44 111..115 122..125 133 134 222..224 233 1111..1113 1122 1123 1133 1222 1223 2222
%@ needs: counted
%@ says: clues, A clue gives the lengths of the loop's visits to its ring.
%@ says: white_clues, The loop never passes through a clue.
%@ says: connected, There is exactly one loop.
off(no_pool).

% Link some neighbours. Only a link holds two cells together, in the loop and in a visit to a ring.
{ link(R,C,R2,C2) } :- adjacent(R,C,R2,C2), (R,C) < (R2,C2).
off(joined).
joined(R,C,R2,C2) :- link(R,C,R2,C2).

% The loop neither ends nor branches: a cell on it has two links.
% hint: the loop can pass r{R}c{C} only with exactly two links
:- black(R,C), #count { R2,C2 : joined(R,C,R2,C2) } != 2.

% A cell off the loop has no link.
% hint: r{R}c{C} can have a link only if it is on the loop
:- white(R,C), joined(R,C,_,_).

% The cells of the loop count as shaded, but a picture shows them white, with a line through them.
extend(drawing).
draw_line((R,C),(R2,C2)) :- link(R,C,R2,C2).
draw_fill((R,C),white)   :- joined(R,C,_,_).

#program key.
% along(Line,I): the loop runs from the I-th cell of the line to the next.
along(Line,I) :- key_cell(Line,I,R,C), key_cell(Line,I+1,R2,C2), link(R,C,R2,C2).

% straight(Line,Start,N): a part of the loop starts at that cell, and runs along the line for at least N steps.
straight(Line,Start,1)   :- along(Line,Start), not along(Line,Start-1).
straight(Line,Start,N+1) :- straight(Line,Start,N), along(Line,Start+N).

% The key of a line is the length of each part of the loop that runs along it, in steps from cell to cell.
% A length of 10 or more gives its last digit.
key_item(Line,Start,N\10) :- straight(Line,Start,N), not along(Line,Start+N).

%@ example: accept
%   . . . .
%   . . . 2
%   answer:
%   ┌ ─ ┐ .
%   └ ─ ┘ 2

%@ example: reject
%   . . .
%   . . .
%   answer:
%   ┌ ┬ ┐
%   └ ┴ ┘

%@ example: reject
%   answer-marks: link(1,1,1,2) link(1,2,1,3)
%   . . .
%   answer:
%   + # +

%@ example: book
%   .  .  .  .  .
%   .  .  16 .  .
%   .  .  .  .  .
%   .  .  .  .  .
%   .  3  .  .  3
