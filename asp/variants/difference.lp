%@ title: Tapa Difference
%@ about: A clue is one digit. There are exactly two runs round it, and their lengths differ by that digit.
%@ about: 0 is two equal runs, and ? is any two.
%@ group: Another meaning for clues
%@ spelling: digit or ?
%@ generate: 0..4
%@ needs: means, means_alone
off(met).

% Two runs of the clue differ in length by so much.
differ_by(R,C,|N-M|) :- run(R,C,I,N), run(R,C,J,M), I < J.

% A clue is met if it has exactly two runs, and is their difference or a ?.
met(R,C) :-
    clue_item(R,C,1,Digit),
    #count { I : run(R,C,I,_) } = 2,
    differ_by(R,C,Difference), Digit = (Difference;"?").

%@ example: accept
%   # # # . #
%   # . # # #
%   # # 1 . #

%@ example: reject
%   # # # . #
%   # . # # #
%   # . 1 . #

%@ example: book
%   . 2 . . .
%   . . . . .
%   . . . 2 .
%   0 . . . .
%   . . . . .
