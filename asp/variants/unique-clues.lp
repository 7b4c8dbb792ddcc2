%@ title: Unique Clues
%@ about: No two clue cells have the same runs round them. The item * is one or more further runs.
%@ group: Another meaning for clues
%@ symbols: *
%@ generate: * 1* 2* 3* 11* 0..8 15 24 33 113 122
%@ needs: means, means_alone, ring, joined, one_grid
off(met).

% A clue lacks runs if it lists some length more often than its ring has it,
lacks_runs(R,C) :-
    clue_item(R,C,_,N), N = 1..8,
    #sum { 1,Start : run(R,C,Start,N);
          -1,I : clue_item(R,C,I,N) } < 0.

% or if it has fewer runs than items other than 0.
lacks_runs(R,C) :-
    clue(R,C),
    #sum { 1,Start : run(R,C,Start,_);
          -1,I : clue_item(R,C,I,Item), Item != 0 } < 0.

% The clue has more runs than such items.
has_extra_runs(R,C) :-
    clue(R,C),
    #sum { 1,Start : run(R,C,Start,_);
          -1,I : clue_item(R,C,I,Item), Item != 0 } > 0.

% A clue is met if it lacks no run, and has a * if there are extra ones.
met(R,C) :-
    clue(R,C), not lacks_runs(R,C),
    clue_item(R,C,_,"*") : has_extra_runs(R,C).

% The code of some runs has a digit for each length, which counts the runs of that length. A ring has at most four runs,
% so the base is 5, and a run of length N adds 5**(N-1). Two rings have the same runs just if they have the same code.

% possible_code(Code,Space): runs with this code fit in a ring. With a gap after each, they take so many positions.
possible_code(0,0).
possible_code(Code+5**(N-1),Space+N+1) :- possible_code(Code,Space), N = 1..8-Space.

% The runs of the clue have this code.
run_code(R,C,Code) :- clue(R,C), possible_code(Code,_), #sum { 5**(N-1),Start : run(R,C,Start,N) } = Code.

% No two clue cells have the same runs.
% hint: the clues in r{R}c{C} and r{R2}c{C2} need different runs
:- run_code(R,C,Code), run_code(R2,C2,Code), (R,C) < (R2,C2).

#program generate.
% No grid has more than 23 clues. A large one is open enough without those that say next to nothing.
:- first_try, rows(H), cols(W), H*W > 64, clue_item(R,C,1,"*"), not clue_item(R,C,2,_).

%@ example: accept
%   . # . 2 #
%   ? # . . #
%   . # # # #

%@ example: reject
%   . . . 2 #
%   ? # . . #
%   . # # # #

%@ example: accept
%   # *

%@ example: reject
%   3 #

%@ example: reject
%   1* #

%@ example: book
%   .  3  .  0  .
%   .  .  .  .  .
%   4  .  .  .  .
%   .  .  2* .  .
%   .  .  .  .  .
