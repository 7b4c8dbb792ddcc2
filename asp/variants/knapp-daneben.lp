%@ title: Knapp Daneben Tapa
%@ names: offbyone, Knapp Daneben
%@ about: Every number in a clue is one more or one less than the true run, so a 1 can stand for no run.
%@ group: Another meaning for clues
%@ symbols: 0 9
%@ needs: clues

% A number is off by one. So 9 is a clue too, and 0 may stand beside other numbers.
off(means).
means(N,Length) :- N = 0..9, Length = (N-1; N+1), 0 <= Length, Length <= 8.

% A ? is still a run of any length.
means("?",1..8).

%@ example: accept
%   14 #
%   #  #

%@ example: reject
%   3 #
%   # #

%@ example: accept
%   ? #

%@ example: book
%   .   12  .   .   .
%   .   .   .   .   .
%   13  .   .   122 2
%   113 .   .   23  .
%   .   .   .   .   .
