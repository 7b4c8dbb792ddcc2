%@ title: Cipher Tapa
%@ names: Tapa Logic, Coded Tapa, Cipher
%@ about: Clue items are letters. Equal letters are equal lengths, different letters different ones.
%@ group: Another meaning for clues
%@ symbols: A-Z
%@ generate: A B C D E AA AB AC AD BB BC
%@ needs: clues, means, one_grid

% The item is a letter that some clue has. Strings sort after numbers, so the bounds pick out just the letters.
% Numbers and ? keep their meaning.
letter(Item) :- clue_item(_,_,_,Item), "A" <= Item, Item <= "Z".

% A letter stands for one length, the same all over the grid.
extend(means).
{ means(Letter,1..8) } = 1 :- letter(Letter).

% Different letters stand for different lengths.
% hint: {Letter} and {Other} cannot both stand for {Length}
:- letter(Letter), means(Letter,Length), letter(Other), means(Other,Length), Letter < Other.

%@ example: accept
%   A # B
%   # # .

%@ example: reject
%   A # B
%   . # .

%@ example: book
%   .  .  A  .  .
%   .  B  AD .  .
%   .  .  .  .  .
%   .  B  B  .  .
%   .  .  .  .  E
