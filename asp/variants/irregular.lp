%@ title: Irregular Tapa
%@ about: Some cells are merged into large ones, which are all shaded or all white. Round a clue, a large cell counts
%@ about: once wherever it lies unbroken. The 2x2 rule is about the small cells.
%@ group: Other boards
%@ needs: squares, counted, joined, ring, unread_clues, one_grid
#include <true-items>.

merged(R,C,R2,C2) :- layer(merged,R,C,Word), layer(merged,R2,C2,Word), (R,C) != (R2,C2).

% A large cell is all shaded or all white.
:- merged(R,C,R2,C2), black(R,C), white(R2,C2).

% Position I of the ring goes on with the large cell of the position before it.
goes_on(R,C,I\8+1) :- ring(R,C,I,A,B), ring(R,C,I\8+1,A2,B2), merged(A,B,A2,B2).
true_item(R,C,I,Cells) :- run(R,C,I,N), Cells = #count { J : J = I..I+N-1, not goes_on(R,C,(J-1)\8+1) }, Cells > 0.
true_item(R,C,1,1)     :- run(R,C,1,8), goes_on(R,C,I) : I = 1..8.

whole(R,C)   :- layer(merged,R,C,_), (R2,C2) > (R,C) : merged(R,C,R2,C2).
whole(R2,C2) :- whole(R,C), adjacent(R,C,R2,C2), merged(R,C,R2,C2).

extend(bad_input; drawing).
bad_input((merged,R,C),"this large cell is in two pieces.") :- merged(R,C,_,_), not whole(R,C).
bad_input((R,C),"a clue stands in a large cell. Clue cells are small.") :- merged(R,C,_,_), clue(R,C).
drawn(merged).
draw_join((R,C),(R2,C2)) :- merged(R,C,R2,C2), adjacent(R,C,R2,C2).

#program generate.
{ middle(R,C) : cell(R,C) } = (H*W+7)/10 :- rows(H), cols(W).
new_layer(merged,R,C,(R,C)) :- middle(R,C).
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
