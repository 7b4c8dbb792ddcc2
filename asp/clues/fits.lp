% The ring patterns that fit a clue. This is worked out per distinct clue, not per cell.
% Reads: text_item/3, pattern/9, means/2, means_alone/2.  Defines: fits/9.

text_size(Text,I) :- text_item(Text,I,_), not text_item(Text,I+1,_).
stands_for(Text,I,Length) :- text_item(Text,I,Item), text_size(Text,1), means_alone(Item,Length).
stands_for(Text,I,Length) :- text_item(Text,I,Item), text_size(Text,Size), Size > 1, means(Item,Length).

% Read the items one by one. A tally has a decimal digit for each length, so order is lost:
% the runs 1, 1 and 3 tally as 102. Space counts each run and the gap after it; 9 leaves room for 8.
read(Text,0,0,0) :- text_size(Text,_).
read(Text,I+1,Tally,Space) :- read(Text,I,Tally,Space), stands_for(Text,I+1,0).
read(Text,I+1,Tally+10**(Length-1),Space+Length+1) :-
    read(Text,I,Tally,Space), stands_for(Text,I+1,Length), 0 < Length, Space+Length+1 <= 9.

% A pattern fits a clue when its runs have the tally of some reading of all the items.
tally(Text,Tally) :- text_size(Text,Size), read(Text,Size,Tally,_).
fits(Text, A1,A2,A3,A4,A5,A6,A7,A8) :- tally(Text,Tally), pattern(Tally, A1,A2,A3,A4,A5,A6,A7,A8).
