%@ title: Twilight Tapa
%@ about: Clue cells may be shaded. A white clue gives the shaded runs round it, and a shaded clue the white runs.
%@ group: Another meaning for clues
%@ needs: counted
off(white_clues).

% A clue counts the colour that it does not have. The edge is neither colour, so it ends both kinds of run.
off(counted_by).
counted_by(R,C,R2,C2) :- ring(R,C,_,R2,C2), white(R,C), black(R2,C2).
counted_by(R,C,R2,C2) :- ring(R,C,_,R2,C2), black(R,C), white(R2,C2).

%@ example: accept
%   2 .
%   . .
%   answer:
%   # #
%   + +

%@ example: reject
%   1 .
%   . .
%   answer:
%   # #
%   + +

%@ example: accept
%   1 #

%@ example: book
%   .  .  .  .  .
%   11 .  .  6  .
%   .  .  .  23 .
%   5  .  .  3  .
%   .  .  .  .  .
