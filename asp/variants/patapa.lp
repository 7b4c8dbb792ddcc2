%@ title: Patapa
%@ about: Each clue gives either the shaded runs round it or the white runs. Other clue cells count as white.
%@ group: Another meaning for clues
%@ needs: counted

% Each clue is read in one of the two ways.
{ counts_white(R,C) } :- clue(R,C).

% It counts the cells of its ring that have the chosen colour.
off(counted_by).
counted_by(R,C,R2,C2) :- ring(R,C,_,R2,C2), black(R2,C2), not counts_white(R,C).
counted_by(R,C,R2,C2) :- ring(R,C,_,R2,C2), white(R2,C2), counts_white(R,C).

%@ example: accept
%   2 # 1
%   . # .

%@ example: reject
%   2 # 3
%   . # .

%@ example: book
%   .  .  .  2  .
%   .  3  .  .  .
%   .  .  .  5  .
%   .  .  .  .  .
%   .  22 .  4  .
