%@ title: Tapa Rope
%@ names: Tapa Lasso
%@ about: A clue with a rope gives the shaded stretches along that rope, in place of its ring. If the rope ends in a
%@ about: loop, a stretch may go on round it.
%@ group: Another meaning for clues
%@ path: rope
%@ symbols: 9
%@ items: 8
%@ needs: squares, next_row, next_col, counted, joined, means, one_grid
off(ring; ring_length).

% The rope starts in this cell, which is that of its clue.
rope_starts(R,C,Rope) :- path(rope,Rope,1,R,C).

% The path of the rope lists so many cells.
rope_length(Rope,Length) :- path(rope,Rope,Length,_,_), not path(rope,Rope,Length+1,_,_).

% The rope ends on its second cell, so all but its first cell are a loop.
is_loop(Rope) :-
    rope_length(Rope,Length),
    path(rope,Rope,Length,R,C), path(rope,Rope,2,R,C), Length > 2.

% The cells after the first take the place of the ring.
ring(R,C,I-1,R2,C2) :- clue(R,C), rope_starts(R,C,Rope), path(rope,Rope,I,R2,C2), I > 1.

% An open rope gives Length-1 positions. Its ring has one more, a gap that keeps the two ends apart.
ring_length(R,C,Length) :- rope_starts(R,C,Rope), rope_length(Rope,Length), not is_loop(Rope).

% The ring of a loop leaves out the clue's cell, and the last one, which repeats the second.
ring_length(R,C,Length-2) :- rope_starts(R,C,Rope), rope_length(Rope,Length), is_loop(Rope).

% A clue without a rope has the usual ring, clockwise from the top left.
ring(R,C,1,R-1,C-1) :- clue(R,C), not rope_starts(R,C,_).
ring(R,C,2,R-1,C)   :- clue(R,C), not rope_starts(R,C,_).
ring(R,C,3,R-1,C+1) :- clue(R,C), not rope_starts(R,C,_).
ring(R,C,4,R,C+1)   :- clue(R,C), not rope_starts(R,C,_).
ring(R,C,5,R+1,C+1) :- clue(R,C), not rope_starts(R,C,_).
ring(R,C,6,R+1,C)   :- clue(R,C), not rope_starts(R,C,_).
ring(R,C,7,R+1,C-1) :- clue(R,C), not rope_starts(R,C,_).
ring(R,C,8,R,C-1)   :- clue(R,C), not rope_starts(R,C,_).
ring_length(R,C,8)  :- cell(R,C), not rope_starts(R,C,_).

% The tools write a clue by listing its runs.
extend(true_item).
true_item(R,C,I,N) :- run(R,C,I,N).

extend(bad_input).
bad_input((rope,Rope),"the first cell has no clue. A rope starts at its clue.") :-
    rope_starts(R,C,Rope), not clue(R,C).
bad_input((rope,Rope),"the clue has a rope already.") :-
    rope_starts(R,C,Rope), rope_starts(R,C,Other), Other < Rope.
bad_input((rope,Rope),"two cells that follow each other share no edge.") :-
    path(rope,Rope,I,R,C), I > 1,
    not path(rope,Rope,I-1,R2,C2) : adjacent(R2,C2,R,C).

#program generate.
% A new puzzle has a rope of 6 to 8 cells for every 16 cells, rounded up.
new_paths(rope,Count,6,8) :- rows(H), cols(W), Count = (H*W+15)/16.

%@ example: accept
%   rope: r4c4 r3c4 r3c3 r4c3 r4c2 r3c2 r3c1
%   . # # #
%   # # . #
%   . # . .
%   # # . 2

%@ example: reject
%   rope: r4c4 r3c4 r3c3 r4c3 r4c2 r3c2 r3c1
%   . # # #
%   # # . #
%   . # # .
%   # # . 2

%@ example: accept
%   rope: r1c3 r1c2 r2c2 r3c2 r3c1 r2c1 r1c1 r1c2
%   rope: r4c2 r5c2 r5c1 r4c1 r3c1 r3c2 r2c2
%   . . 1
%   . . .
%   . # .
%   . 1 .
%   . . .

%@ example: accept
%   1 #

%@ example: accept
%   . 3 .
%   # # #

%@ example: book
%   rope: r3c1 r4c1 r4c2 r5c2 r5c3 r5c4 r5c5 r4c5
%   rope: r3c4 r3c3 r3c2 r2c2 r1c2 r1c1 r2c1
%   .  .  .  .  .
%   .  .  .  4  .
%   12 .  .  3  11
%   .  .  .  .  .
%   2  .  4  .  .
