%@ title: Unique Clues
%@ about: No two clue cells have the same runs round them. The item * is one or more further runs.
%@ group: Another meaning for clues
%@ symbols: *
%@ generate: * 1* 2* 3* 11* 0..8 15 24 33 113 122
%@ needs: means, means_alone, ring, joined, one_grid
off(met).

short_of(R,C) :- clue_item(R,C,_,N), N = 1..8, #sum { 1,At : run(R,C,At,N); -1,I : clue_item(R,C,I,N) } < 0.
short_of(R,C) :- clue(R,C), #sum { 1,At : run(R,C,At,_); -1,I : clue_item(R,C,I,Item), Item != 0 } < 0.
beyond(R,C)   :- clue(R,C), #sum { 1,At : run(R,C,At,_); -1,I : clue_item(R,C,I,Item), Item != 0 } > 0.

met(R,C) :- clue(R,C), not short_of(R,C), clue_item(R,C,_,"*") : beyond(R,C).

% A tally has a digit for each length, in base 5. These are all that fit in a ring.
tally(0,0).
tally(Tally+5**(N-1),Space+N+1) :- tally(Tally,Space), N = 1..8-Space.
has(R,C,Tally) :- clue(R,C), tally(Tally,_), #sum { 5**(N-1),At : run(R,C,At,N) } = Tally.

% No two clue cells have the same runs.
:- has(R,C,Tally), has(R2,C2,Tally), (R,C) < (R2,C2).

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
