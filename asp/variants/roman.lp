%@ title: Roman Tapa
%@ about: A clue is a word of I and V, to be cut into the Roman numerals of its runs. IV is 4, or 1 and 5.
%@ group: Another meaning for clues
%@ spelling: word of IV
%@ generate: I II III IV V VI VII VIII IIII IIIII IIIIII IIV IVI IIIV IVII
%@ needs: means, means_alone, ring, joined
off(met).

% numeral(Word,At,Letters,Value): from its letter At on, so many letters of the word are a numeral with this value.
% The numerals I, II and III are one to three Is.
numeral(Word,At,Ones,Ones) :-
    token_part(Word,At,_), Ones = 1..3,
    token_part(Word,At+Offset,"I") : Offset = 0..Ones-1.

% IV is 4.
numeral(Word,At,2,4) :- token_part(Word,At,"I"), token_part(Word,At+1,"V").

% The numerals from V to VIII are a V and up to three Is.
numeral(Word,At,Ones+1,Ones+5) :-
    token_part(Word,At,"V"), Ones = 0..3,
    token_part(Word,At+Offset,"I") : Offset = 1..Ones.

% The code of some runs has a decimal digit for each length, which counts the runs of that length. So a run of length N
% adds 10**(N-1), and the order of the runs is lost: the runs 1, 1 and 3 have the code 102.

% cut_so_far(Word,At,Runs,Code): the letters before At can be cut into the numerals of so many runs, with this code.
% A ring has room for four runs.
cut_so_far(Word,1,0,0) :- token_part(Word,1,_).
cut_so_far(Word,At+Letters,Runs+1,Code+10**(N-1)) :-
    cut_so_far(Word,At,Runs,Code), numeral(Word,At,Letters,N), Runs < 4.

% A clue is met if its whole word can be cut so that it has the code of the runs in its ring.
met(R,C) :-
    clue_item(R,C,1,Word),
    cut_so_far(Word,End,_,Code), not token_part(Word,End,_),
    #sum { 10**(N-1),I : run(R,C,I,N) } = Code.

%@ example: accept
%   #  #  .  IV #
%   #  .  #  #  #
%   #  #  #  .  #

%@ example: reject
%   #  #  #  IV #
%   #  .  #  #  #
%   #  #  #  .  #

%@ example: accept
%   I #

%@ example: accept
%   # V #
%   # # #

%@ example: book
%   II .  .  II .
%   .  .  IV .  .
%   .  .  .  .  .
%   .  II .  .  .
%   .  .  .  .  II
