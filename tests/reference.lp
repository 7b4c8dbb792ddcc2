% The documented vocabulary and base rules, in the plainest form. This shares nothing with asp/.
% ref_on(Rule) and ref_checked(R,C) say which base rules and which clues are in force.

{ black(R,C) } :- cell(R,C).
:- black(R,C), not cell(R,C).
white(R,C) :- cell(R,C), not black(R,C).
:- white(R,C), black(R,C).
:- ref_said_white(R,C), black(R,C).
:- ref_said_black(R,C), not black(R,C).

% A parameter is a number only if it is whole. A default is a rule that waits for `not ref_set(Key)`.
param(Key,N/2)   :- param_halves(Key,N), N\2 = 0.
param(Key,"x.5") :- param_halves(Key,N), N\2 = 1.

grid(1,R,C) :- cell(R,C), ref_width(W), C <= W.
grid(2,R,C) :- cell(R,C), not grid(1,R,C).
counterpart(R,C,R,C+W+1) :- grid(1,R,C), ref_width(W), grid(2,R,C+W+1).
next_row(R,R+1) :- rows(H), R = 0..H, not off(next_row).
next_col(C,C+1) :- cols(W), C = 0..W, not off(next_col).
adjacent(R,C,R2,C) :- cell(R,C), cell(R2,C), next_row(R,R2), not off(adjacent).
adjacent(R,C,R,C2) :- cell(R,C), cell(R,C2), next_col(C,C2), not off(adjacent).
adjacent(R2,C2,R,C) :- adjacent(R,C,R2,C2).
joined(R,C,R2,C2) :- adjacent(R,C,R2,C2), not off(joined).
joined(R2,C2,R,C) :- joined(R,C,R2,C2).
block((R,C),A,B) :- next_row(R,R2), next_col(C,C2), cell(R,C), cell(R,C2), cell(R2,C), cell(R2,C2),
    A = (R;R2), B = (C;C2), not off(block).
sight(left,R,C,R,C) :- rows(H), cols(W), R = 1..H, C = 1..W.
sight(top,C,R,R,C) :- sight(left,R,C,R,C).
sight(right,R,W+1-C,R,C) :- sight(left,R,C,R,C), cols(W).
sight(bottom,C,H+1-R,R,C) :- sight(left,R,C,R,C), rows(H).

ref_row(R,0,R) :- cell(R,_).   ref_row(R,1,R2) :- next_row(R,R2).   ref_row(R,-1,R2) :- next_row(R2,R).
ref_col(C,0,C) :- cell(_,C).   ref_col(C,1,C2) :- next_col(C,C2).   ref_col(C,-1,C2) :- next_col(C2,C).
ref_step(1,-1,-1; 2,-1,0; 3,-1,1; 4,0,1; 5,1,1; 6,1,0; 7,1,-1; 8,0,-1).
ring(R,C,I,R2,C2) :- clue(R,C), ref_step(I,Down,Across), ref_row(R,Down,R2), ref_col(C,Across,C2), not off(ring).
ring_length(R,C,8) :- clue(R,C), not off(ring_length).
counted(R,C) :- black(R,C), not off(counted).
counted_by(R,C,R2,C2) :- clue(R,C), ring(R,C,_,R2,C2), counted(R2,C2), not off(counted_by).

ref_in(R,C,I) :- clue(R,C), ring(R,C,I,R2,C2), counted_by(R,C,R2,C2), ring_length(R,C,L), I <= L.
ref_cut(R,C,I) :- ring_length(R,C,L), ring(R,C,I,A,B), ring(R,C,I\L+1,X,Y), adjacent(A,B,X,Y), not joined(A,B,X,Y).
ref_tied(R,C,I) :- ring_length(R,C,L), ref_in(R,C,I), ref_in(R,C,I\L+1), not ref_cut(R,C,I).
run(R,C,I,N) :- ring_length(R,C,L), ref_in(R,C,I), N = 1..L, not ref_tied(R,C,(I+L-2)\L+1),
    not ref_tied(R,C,(I+N-2)\L+1), ref_tied(R,C,(I+K-1)\L+1) : K = 0..N-2.
run(R,C,1,L) :- ring_length(R,C,L), ref_tied(R,C,I) : I = 1..L.

means(N,N) :- N = 0..8, not off(means).
means("?",1..8) :- not off(means).
means_alone(Item,N) :- means(Item,N), not off(means_alone).

% Item after item takes a run or none. In the end, the runs that were taken must be all of them.
ref_can(Key,I,N) :- ref_item(Key,I,Item), means(Item,N), ref_item(Key,2,_).
ref_can(Key,1,N) :- ref_item(Key,1,Item), means_alone(Item,N), not ref_item(Key,2,_).
ref_can(Key,I,0) :- ref_item(Key,I,none).
ref_can(Key,I,N) :- ref_item(Key,I,(N;"?")), ref_run(Key,_,N), N > 8.
ref_took(Key,0,0) :- ref_item(Key,1,_).
ref_took(Key,I,Set) :- ref_took(Key,I-1,Set), ref_can(Key,I,0).
ref_took(Key,I,Set+2**At) :- ref_took(Key,I-1,Set), ref_can(Key,I,N), ref_run(Key,At,N), Set & 2**At = 0.
ref_matches(Key) :- ref_took(Key,I,Set), not ref_item(Key,I+1,_), Set & 2**At > 0 : ref_run(Key,At,_).

ref_item((R,C),I,Item) :- clue_item(R,C,I,Item), not crossed_out(R,C,I).
ref_item((R,C),I,none) :- clue_item(R,C,I,_), crossed_out(R,C,I).
ref_run((R,C),At,N) :- run(R,C,At,N).
met(R,C) :- ref_matches((R,C)), not off(met).

ref_path(R,C,R,C) :- black(R,C).
ref_path(R,C,X,Y) :- ref_path(R,C,A,B), joined(A,B,X,Y), black(X,Y).

:- ref_on(white_clues), not off(white_clues), clue(R,C), black(R,C).
:- ref_on(no_pool), not off(no_pool), block(Block,_,_), black(R,C) : block(Block,R,C).
:- ref_on(clues), not off(clues), ref_checked(R,C), not met(R,C).
:- ref_on(connected), not off(connected), black(R,C), black(X,Y), grid(G,R,C), grid(G,X,Y), not ref_path(R,C,X,Y).
:- ref_on(connected), not off(connected), not black(_,_).
:- ref_on(connected), not off(connected), grid(G,_,_), not black(R,C) : grid(G,R,C).

% These misuse a hook, and make the puzzle bad input.
ref_misuse :- clue(R,C), ring_length(R,C,Length), ring_length(R,C,Other), Length != Other.
ref_misuse :- clue(R,C), not ring_length(R,C,_).
ref_misuse :- ref_changes_means, clue(R,C), ring_length(R,C,Length), Length > 8, not ref_means_a_long_run.
ref_means_a_long_run :- means(_,Length), Length > 8.
ref_misuse :- next_col(C,C2), grid(G,R,C), grid(3-G,R,C2).
ref_misuse :- joined(R,C,R2,C2), grid(1,R,C), grid(2,R2,C2), not off(connected).
