%@ title: Compound Tapa
%@ about: Each item of a clue is the total of one or more runs, and each run belongs to one item.
%@ group: Another meaning for clues
%@ needs: means, means_alone
off(met).

% Share out the runs among the items.
{ belongs(R,C,Start,I) : clue_item(R,C,I,_) } :- run(R,C,Start,_).

amiss(R,C) :- run(R,C,Start,_), #count { I : belongs(R,C,Start,I) } != 1.
amiss(R,C) :- clue_item(R,C,I,"?"), not belongs(R,C,_,I).
amiss(R,C) :- clue_item(R,C,I,Total), Total != "?", #sum { N,Start : run(R,C,Start,N), belongs(R,C,Start,I) } != Total.

met(R,C) :- clue(R,C), not amiss(R,C).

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
