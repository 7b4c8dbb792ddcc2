%@ title: Math Tapa
%@ about: A clue stands for two or more runs. After + it gives the sum of their lengths, after × their product.
%@ group: Another meaning for clues
%@ spelling: +number, *number or ×number or xnumber
%@ generate: +2..6 *1..6 *8 *9
%@ needs: means
off(met).

several(R,C) :- clue(R,C), #count { I : run(R,C,I,_) } >= 2.

% What is left of the product, once it is divided by the runs that start up to position I.
left(R,C,0,Product) :- clue_item(R,C,1,"*"), clue_item(R,C,2,Product).
left(R,C,I,Rest/N)  :- left(R,C,I-1,Rest), run(R,C,I,N), Rest\N = 0.
left(R,C,I,Rest)    :- left(R,C,I-1,Rest), not run(R,C,I,_), ring_length(R,C,Last), I <= Last.

met(R,C) :- several(R,C), clue_item(R,C,1,"+"), clue_item(R,C,2,Sum), #sum { N,I : run(R,C,I,N) } = Sum.
met(R,C) :- several(R,C), ring_length(R,C,Last), left(R,C,Last,1).
met(R,C) :- several(R,C), clue_item(R,C,1,"?").

%@ example: accept
%   # #  # #
%   # .  . #
%   # *2 # #

%@ example: reject
%   +3 #
%   #  #

%@ example: accept
%   .  #  #
%   +2 .  #
%   .  #  #

%@ example: accept
%   # # #
%   # . #
%   # ? #
