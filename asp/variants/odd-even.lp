%@ title: Odd-Even Tapa
%@ names: Even-Odd Tapa, Odd-Even
%@ about: In a clue, O is a run of odd length and E a run of even length.
%@ group: Another meaning for clues
%@ symbols: O E
%@ generate: O E OO EO EE OOO EOO EEO OOOO
%@ needs: clues

% O stands for a run of odd length, and E for one of even length.
extend(means).
means("O",(1;3;5;7)).
means("E",(2;4;6;8)).

%@ example: accept
%   O # E
%   # # .

%@ example: reject
%   E # E
%   # # .

%@ example: book
%   E   .   .   E   .
%   .   .   .   O   .
%   .   .   .   .   .
%   .   .   OOO .   .
%   .   .   .   .   .
