%@ needs: clues, clue, means, means_alone

% Where each item is one run, as long as it says, much is known of a ring before its runs are matched.
% Strings sort after numbers, however large.
has_symbol(Text) :- text_item(Text,_,Item), Item >= "".
items(Text,Count)  :- text_item(Text,1,_), Count = #count { I : text_item(Text,I,Item), Item != 0 }.
total(Text,Sum)    :- text_item(Text,1,_), Sum = #sum { N,I : text_item(Text,I,N), N < "" }.

% A ring has as many runs as its clue has items, unless it is one run with no start.
starts(R,C,I) :- lit((R,C),I), not _goes_on((R,C),_,I).
:- clue_text(R,C,Text), items(Text,Count), Count > 1, #count { I : starts(R,C,I) } != Count.
:- clue_text(R,C,Text), items(Text,1), #count { I : starts(R,C,I) } > 1.

% It has as many counted positions as the numbers add up to.
:- clue_text(R,C,Text), not has_symbol(Text), total(Text,Sum), #count { I : lit((R,C),I) } != Sum.
