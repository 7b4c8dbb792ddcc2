%@ title: Triangular Tapa
%@ about: The cells are triangles, and the ring of a clue is the 12 that share a corner with it. No six cells round a
%@ about: corner are all shaded.
%@ group: Other boards
%@ board: triangles
%@ spelling: list of number or ?
%@ says: no_pool, No six cells round a corner are all shaded.
%@ needs: clues, means, means_alone, one_grid
off(ring; ring_length; adjacent; block).

% The tip of r1c1 is at the top, and tips alternate: Tip is the step to the row that it touches.
tip(R,C,2*((R+C)\2)-1) :- cell(R,C).

% The ring runs clockwise, and starts with the three cells beyond the tip.
step(1,1,-1; 2,1,0; 3,1,1; 4,0,1; 5,0,2; 6,-1,2; 7,-1,1; 8,-1,0; 9,-1,-1; 10,-1,-2; 11,0,-2; 12,0,-1).

ring(R,C,I,R+Along*Tip,C-Across*Tip) :- clue(R,C), tip(R,C,Tip), step(I,Along,Across).
ring_length(R,C,12)                  :- clue(R,C).
adjacent(R,C,R2,C2)                  :- tip(R,C,Tip), (R2,C2) = (R,C+1; R-Tip,C), cell(R2,C2).

% A block is the six cells round the top corner of a cell that points up.
block((R,C),R-(0;1),C+(-1..1)) :- tip(R,C,-1), cell(R-Up,C+Across) : Up = 0..1, Across = -1..1.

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
