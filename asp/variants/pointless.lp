%@ title: Pointless Tapa
%@ about: No 2x2 block has just its two diagonal cells shaded.
%@ group: The wall and the white areas
%@ needs: squares

% Column C2 may come just after C or just before it, so the next rule covers both diagonals.

% No 2x2 block has just its two diagonal cells shaded.
:- next_row(R,R2), next_col(C,C2; C2,C),
   black(R,C), black(R2,C2),
   white(R,C2), white(R2,C).

%@ example: accept
%   .  12 #  #  #
%   #  .  #  .  #
%   #  #  #  #  #

%@ example: reject
%   .  12 #  #  .
%   #  .  #  .  #
%   #  #  #  #  #

%@ example: book
%   .  3  .  4  .
%   .  .  .  .  .
%   .  4  .  .  .
%   .  .  12 .  .
%   .  .  .  .  .
