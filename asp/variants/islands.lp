%@ title: Tapa [Islands]
%@ names: Tapa with Islands, Тапа с островами, Islands
%@ about: A white area holds at most one clue, and is as large as one of that clue's runs.
%@ group: The wall and the white areas
%@ needs: white_clues

% island(R,C,R2,C2): R2,C2 lies in the island of the clue in R,C, which is the white area around it.
% By too_far/4, a file in speed/ says where to stop looking.
island(R,C,R,C) :- clue(R,C).
island(R,C,R2,C2) :-
    island(R,C,R1,C1), adjacent(R1,C1,R2,C2), white(R2,C2),
    not too_far(R,C,R2,C2).
#defined too_far/4.

% An island holds only one clue.
% hint: the clues in r{R}c{C} and r{R2}c{C2} must lie on different islands
:- clue(R,C), island(R,C,R2,C2), clue(R2,C2), (R,C) != (R2,C2).

% The island of this clue has exactly as many cells as one of its runs.
right_size(R,C) :- run(R,C,_,N), N <= #count { R2,C2 : island(R,C,R2,C2) } <= N.

% An island, clue cell included, is as large as one of its clue's runs.
% hint: the island of the clue in r{R}c{C} must be as large as one of its runs
:- clue(R,C), not right_size(R,C).

#program generate.
% Where a large grid is drawn piece by piece, a new island stays within three steps of its clue.
:- in_piece(R,C), island(R,C,R2,C2), |R-R2| + |C-C2| = 4.

% So it need not be followed to the cells five steps away. In the row that lies Down, they are 5-|Down| to either side.
too_far(R,C,R+Down,C+Side*(5-|Down|)) :- in_piece(R,C), Down = -5..5, Side = (-1;1).

%@ example: accept
%   # # #
%   . 3 .

%@ example: reject
%   # # #
%   # 4 .

%@ example: reject
%   2x2
%   2 2
%   # #

%@ example: book
%   .  3  .  .  .
%   .  .  .  .  3
%   13 .  .  .  .
%   .  .  .  .  .
%   .  .  .  .  2
