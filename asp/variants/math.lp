%@ title: Math Tapa
%@ about: A clue stands for two or more runs. After + it gives the sum of their lengths, after × their product.
%@ group: Another meaning for clues
%@ spelling: +number, *number or ×number or xnumber
%@ generate: +2..6 *1..6 *8 *9
%@ needs: means
off(met).

% The clue has two or more runs.
has_several_runs(R,C) :- clue(R,C), #count { I : run(R,C,I,_) } >= 2.

% ASP has no aggregate for a product, so the clue's number is divided by one run after another.
% quotient(R,C,I,Rest): Rest is left once it is divided, without a remainder, by the runs that start up to position I.
quotient(R,C,0,Product) :- clue_item(R,C,1,"*"), clue_item(R,C,2,Product).
quotient(R,C,I,Rest/N)  :- quotient(R,C,I-1,Rest), run(R,C,I,N), Rest\N = 0.
quotient(R,C,I,Rest)    :- quotient(R,C,I-1,Rest), not run(R,C,I,_), ring_length(R,C,Last), I <= Last.

% A sum is met if the runs add up to it.
met(R,C) :-
    has_several_runs(R,C),
    clue_item(R,C,1,"+"), clue_item(R,C,2,Sum),
    #sum { N,I : run(R,C,I,N) } = Sum.

% A product is met if 1 is left at the end of the ring.
met(R,C) :- has_several_runs(R,C), ring_length(R,C,Last), quotient(R,C,Last,1).

% A ? is met by any two or more runs.
met(R,C) :- has_several_runs(R,C), clue_item(R,C,1,"?").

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

%@ example: book
%   .  *1 .  .  .
%   .  .  *6 .  .
%   .  .  .  .  .
%   .  *3 *6 .  .
%   .  .  .  .  .
