%@ title: Triangular Tapa
%@ about: The cells are triangles, and the ring of a clue is the 12 that share a corner with it. No six cells round a
%@ about: corner are all shaded.
%@ group: Other boards
%@ board: triangles
%@ spelling: list of number or ?
%@ says: no_pool, No six cells round a corner are all shaded.
%@ needs: clues, means, means_alone, one_grid
off(ring; ring_length; adjacent; block).

% tip(R,C,Tip): the triangle points up if Tip is -1, and down if it is 1. So its tip touches the row R+Tip.
% Tips alternate like the colours of a checkerboard, and r1c1 points up.
tip(R,C,-1) :- cell(R,C), (R+C)\2 = 0.
tip(R,C,1)  :- cell(R,C), (R+C)\2 = 1.

% step(I,Along,Across): position I of the ring lies so many rows in the direction of the tip, and so many columns to
% the right as seen in that direction. The ring runs clockwise, and starts with the three cells beyond the tip.
step( 1, 1,-1).
step( 2, 1, 0).
step( 3, 1, 1).
step( 4, 0, 1).
step( 5, 0, 2).
step( 6,-1, 2).
step( 7,-1, 1).
step( 8,-1, 0).
step( 9,-1,-1).
step(10,-1,-2).
step(11, 0,-2).
step(12, 0,-1).

ring(R,C,I,R+Along*Tip,C-Across*Tip) :- clue(R,C), tip(R,C,Tip), step(I,Along,Across).
ring_length(R,C,12)                  :- clue(R,C).

% A triangle has neighbours beside it in its row, and one across its base. One way round is enough.
adjacent(R,C,R,C+1)   :- cell(R,C), cell(R,C+1).
adjacent(R,C,R-Tip,C) :- tip(R,C,Tip), cell(R-Tip,C).

% A block is the six cells round the top corner of a cell that points up: three in its row, and three in the row above.
block((R,C), R-1..R, C-1..C+1) :-
    tip(R,C,-1),
    cell(R-Up,C+Across) : Up = 0..1, Across = -1..1.

% The tools write a clue by listing its runs.
extend(true_item).
true_item(R,C,I,N) :- run(R,C,I,N).

%@ example: accept
%   #   #   .   1,2 .
%   #   #   .   #   #
%   #   #   #   #   #

%@ example: reject
%   #   #   .   1,2 .
%   #   #   .   #   .
%   #   #   #   #   #

%@ example: reject
%   # # #
%   # # #

%@ example: book
%   .   .   2,3 .   .   .   .
%   .   .   3,4 .   .   .   5
%   .   .   .   11  .   .   .
%   .   4   .   .   .   .   5
