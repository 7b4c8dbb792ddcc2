%@ title: Irregular Tapa
%@ about: Some cells are merged into large ones, which are all shaded or all white. Round a clue, a large cell counts
%@ about: once wherever it lies unbroken. The 2x2 rule is about the small cells.
%@ group: Other boards
%@ needs: squares, counted, joined, ring, unread_clues, one_grid
#include <true-items>.

% The two small cells are parts of one large cell.
merged(R,C,R2,C2) :- layer(merged,R,C,Word), layer(merged,R2,C2,Word), (R,C) != (R2,C2).

% A large cell is all shaded or all white.
% hint: r{R}c{C} and r{R2}c{C2} lie in one large cell and so have one colour
:- merged(R,C,R2,C2), black(R,C), white(R2,C2).

% This position of the clue's ring lies in the same large cell as the one before it. I\8+1 is the position after I.
same_as_before(R,C,I\8+1) :- ring(R,C,I,R1,C1), ring(R,C,I\8+1,R2,C2), merged(R1,C1,R2,C2).

% A clue lists for each run the number of positions at which a new cell begins. Position counts on past 8, and
% (Position-1)\8+1 brings it back into the ring.
true_item(R,C,Start,Cells) :-
    run(R,C,Start,N),
    Cells = #count { Position : Position = Start..Start+N-1, not same_as_before(R,C,(Position-1)\8+1) },
    Cells > 0.

% If one large cell is the whole ring, it begins nowhere, but still counts as 1.
true_item(R,C,1,1) :- run(R,C,1,8), same_as_before(R,C,I) : I = 1..8.

% The small cell is the first of its large cell in reading order, or a way within the large cell leads to it from there.
attached(R,C)   :- layer(merged,R,C,_), (R2,C2) > (R,C) : merged(R,C,R2,C2).
attached(R2,C2) :- attached(R,C), adjacent(R,C,R2,C2), merged(R,C,R2,C2).

extend(bad_input).
bad_input((merged,R,C),"this large cell is in two pieces.") :-
    merged(R,C,_,_), not attached(R,C).
bad_input((R,C),"a clue stands in a large cell. Clue cells are small.") :-
    merged(R,C,_,_), clue(R,C).

extend(drawing).
drawn(merged).
draw_join((R,C),(R2,C2)) :- merged(R,C,R2,C2), adjacent(R,C,R2,C2).

#program generate.
% About one cell in ten is the middle of a large cell, and gives it its name.
{ middle(R,C) : cell(R,C) } = (H*W+7)/10 :- rows(H), cols(W).
new_layer(merged,R,C,(R,C)) :- middle(R,C).

% A middle is merged with one or two of its neighbours.
1 { new_layer(merged,R2,C2,(R,C)) : adjacent(R,C,R2,C2) } 2 :- middle(R,C).

%@ example: accept
%   # # # . .
%   # . # 4 #
%   # # # # #
%   merged:
%   . b b . .
%   . . b . a
%   . . . . a

%@ example: reject
%   # . # . .
%   # . # 4 #
%   # # # # #
%   merged:
%   . b b . .
%   . . b . a
%   . . . . a

%@ example: accept
%   # # #
%   # 1 #
%   # # #
%   merged:
%   a a a
%   a . a
%   a a a

%@ example: book
%   . 3 . . .
%   . . . 5 .
%   . . . . .
%   . 2 . 4 .
%   . . . 2 .
%   merged:
%   . . a . .
%   . . a . .
%   b c c . .
%   b . c . .
%   . . . . .
