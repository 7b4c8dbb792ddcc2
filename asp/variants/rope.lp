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

tied(R,C,Rope)  :- path(rope,Rope,1,R,C).
ends(Rope,Last) :- path(rope,Rope,Last,_,_), not path(rope,Rope,Last+1,_,_).
loops(Rope)     :- ends(Rope,Last), path(rope,Rope,Last,R,C), path(rope,Rope,2,R,C), Last > 2.

% The rest of the rope takes the place of the ring. If it is open, a gap follows its end.
ring(R,C,I-1,R2,C2)     :- clue(R,C), tied(R,C,Rope), path(rope,Rope,I,R2,C2), I > 1.
ring_length(R,C,Last)   :- tied(R,C,Rope), ends(Rope,Last), not loops(Rope).
ring_length(R,C,Last-2) :- tied(R,C,Rope), ends(Rope,Last), loops(Rope).

% A clue without a rope is as usual.
ring(R,C,I,R+Down,C+Across) :- clue(R,C), not tied(R,C,_),
    (I,Down,Across) = (1,-1,-1; 2,-1,0; 3,-1,1; 4,0,1; 5,1,1; 6,1,0; 7,1,-1; 8,0,-1).
ring_length(R,C,8) :- cell(R,C), not tied(R,C,_).

extend(true_item; bad_input).
true_item(R,C,I,N) :- run(R,C,I,N).
bad_input((rope,Rope),"the first cell has no clue. A rope starts at its clue.") :- tied(R,C,Rope), not clue(R,C).
bad_input((rope,Rope),"the clue has a rope already.") :- tied(R,C,Rope), tied(R,C,Other), Other < Rope.
bad_input((rope,Rope),"two cells that follow each other share no edge.") :-
    path(rope,Rope,I,R,C), I > 1, not path(rope,Rope,I-1,R2,C2) : adjacent(R2,C2,R,C).

#program generate.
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
