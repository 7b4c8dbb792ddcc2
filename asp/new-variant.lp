%@ title: TITLE
%@ about: No row is all shaded.

% The rules of classic Tapa hold already. Add yours here; these atoms are there to use:
%
%   rows(H)  cols(W)  cell(R,C)    the grid, from 1 at the top left
%   black(R,C)  white(R,C)         the shading
%   adjacent(R,C,R2,C2)            orthogonal neighbours
%   clue(R,C)  run(R,C,I,N)        a clue, and a run of length N round it
%   param(Key,Value)               a header line of the puzzle, or --set
%
% To drop a base rule, state one of: off(connected). off(no_pool). off(white_clues). off(clues).
% Try it:  tapa test NAME.lp --watch    tapa generate --size 6x6 --rules NAME.lp

% A helper of your own. `tapa solve --show has_white/1` shows where it holds.
has_white(R) :- white(R,_).

% No row is all shaded.
:- cell(R,_), not has_white(R).

% An example is "accept", "reject" or a number of solutions, with a grid in the comment lines below it.

%@ example: 6 solutions
%   . .
%   . .
