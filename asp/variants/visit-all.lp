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
