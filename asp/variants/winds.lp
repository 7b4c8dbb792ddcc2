%@ title: Tapa Winds
%@ about: Besides, one of a clue's runs is as long as the number of shaded cells in the four unbroken straight lines
%@ about: that leave it.
%@ group: Another meaning for clues
#include <sight>.

% Every clue looks along its four lines.
viewer(R,C) :- clue(R,C).

% The clue sees as many cells as one of its runs has.
view_matches_run(R,C) :- run(R,C,_,N), #count { R2,C2 : sees(R,C,R2,C2) } = N.

% A clue sees as many shaded cells as one of its runs is long.
% hint: the clue in r{R}c{C} must see as many shaded cells as one of its runs has
:- clue(R,C), not view_matches_run(R,C).

%@ example: accept
%   #  #  #  #  #
%   #  .  #  .  #
%   .  #  #  12 .

%@ example: reject
%   #  #  #  #  #
%   #  .  #  .  #
%   #  #  #  12 .

%@ example: book
%   .  4  .  .  .
%   .  .  .  6  .
%   .  .  .  .  .
%   .  12 .  .  .
%   .  .  .  3  .
