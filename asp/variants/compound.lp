%@ title: Compound Tapa
%@ about: Each item of a clue is the total of one or more runs, and each run belongs to one item.
%@ group: Another meaning for clues
%@ needs: means, means_alone
off(met).

% belongs(R,C,Start,I): the run that starts at position Start belongs to the I-th item of the clue.

% Share out the runs among the items.
{ belongs(R,C,Start,I) : clue_item(R,C,I,_) } :- run(R,C,Start,_).

% The runs are shared out badly if one of them does not belong to exactly one item,
badly_shared(R,C) :- run(R,C,Start,_), #count { I : belongs(R,C,Start,I) } != 1.

% or if a ? gets no run,
badly_shared(R,C) :- clue_item(R,C,I,"?"), not belongs(R,C,_,I).

% or if a number is not the total of its runs.
badly_shared(R,C) :-
    clue_item(R,C,I,Total), Total != "?",
    #sum { N,Start : run(R,C,Start,N), belongs(R,C,Start,I) } != Total.

met(R,C) :- clue(R,C), not badly_shared(R,C).

%@ example: accept
%   . # 4 # #
%   # # # . #
%   # . # # #

%@ example: reject
%   . . 4 # #
%   # # # . #
%   # . # # #

%@ example: reject
%   # 0

%@ example: reject
%   2? #
%   .  #

%@ example: book
%   . . . . .
%   . 7 5 4 .
%   . . . . .
%   . . 4 . .
%   1 . . 2 .
