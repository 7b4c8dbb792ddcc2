%@ title: Tapa-Like Loop [All Cells]
%@ names: All Cells
%@ about: The loop passes through every cell that has no clue.
%@ group: The wall and the white areas
%@ with: like-loop

% Plain clingo does not read the line above.
#include "like-loop.lp".

% The loop passes through every cell that has no clue.
% hint: the loop must pass r{R}c{C}, which has no clue
:- white(R,C), not clue(R,C).

% This only steers the search, towards a long loop. A generated puzzle then needs few clues.
#heuristic black(R,C) : cell(R,C). [1@1,sign]

#program generate.
% A small grid has too few loops to be choosy.
is_choosy :- first_try, rows(H), cols(W), H*W > 64.

% Few clues of this variant can be erased, so a new puzzle starts with none side by side.
:- is_choosy, clue(R,C), adjacent(R,C,R2,C2), clue(R2,C2).

% Mostly the clues alone would settle the loop. They cannot if it makes a U-turn where no clue sees it.
is_seen(R2,C2) :- clue(R,C), ring(R,C,_,R2,C2).
has_hidden_turn :-
    link(R,C,R2,C2), not is_seen(R,C), not is_seen(R2,C2),
    joined(R,C,R3,C3), (R3,C3) != (R2,C2), not is_seen(R3,C3), joined(R2,C2,R3+R2-R,C3+C2-C).
:- is_choosy, not has_hidden_turn.

%@ example: accept
%   .  .  .  ?? 2
%   .  .  .  .  .
%   .  .  .  .  .
%   .  .  .  .  .
%   answer:
%   ┌  ─  ┐  ?? 2
%   └  ┐  │  ┌  ┐
%   ┌  ┘  └  ┘  │
%   └  ─  ─  ─  ┘

%@ example: reject
%   .  .  .  ?? 2
%   .  .  .  .  .
%   .  .  .  .  .
%   .  .  .  .  .
%   answer:
%   +  ┌  ┐  ?? 2
%   +  │  │  ┌  ┐
%   ┌  ┘  └  ┘  │
%   └  ─  ─  ─  ┘

%@ example: book
%   .   .   .   .   .
%   .   .   223 25  .
%   .   .   .   .   .
%   .   .   .   .   .
%   3   .   .   .   .
