%@ title: Roman Tapa
%@ about: A clue is a word of I and V, to be cut into the Roman numerals of its runs. IV is 4, or 1 and 5.
%@ group: Another meaning for clues
%@ spelling: word of IV
%@ generate: I II III IV V VI VII VIII IIII IIIII IIIIII IIV IVI IIIV IVII
%@ needs: means, means_alone, ring, joined
off(met).

numeral(Word,At,Ones,Ones)     :- token_part(Word,At,_), Ones = 1..3, token_part(Word,At+I,"I") : I = 0..Ones-1.
numeral(Word,At,2,4)           :- token_part(Word,At,"I"), token_part(Word,At+1,"V").
numeral(Word,At,Ones+1,Ones+5) :- token_part(Word,At,"V"), Ones = 0..3, token_part(Word,At+I,"I") : I = 1..Ones.

% Cut up to four numerals off the word. A tally has a decimal digit for each length: 1, 1 and 3 tally as 102.
cut(Word,1,0,0) :- token_part(Word,1,_).
cut(Word,At+Letters,Runs+1,Tally+10**(N-1)) :- cut(Word,At,Runs,Tally), numeral(Word,At,Letters,N), Runs < 4.

met(R,C) :- clue_item(R,C,1,Word), cut(Word,End,_,Tally), not token_part(Word,End,_),
    #sum { 10**(N-1),I : run(R,C,I,N) } = Tally.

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
