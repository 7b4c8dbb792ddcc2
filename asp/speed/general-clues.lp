% Says what is known of a ring before its runs are matched, where each item is one run, as long as it says.
% Reads: clue_text/3, text_item/3, and lit/2 and _goes_on/3 of clues/run.lp.
%@ needs: clues, clue, means, means_alone

% The clue has an item that is no number. Strings sort after all numbers.
has_symbol(Text) :- text_item(Text,_,Item), Item >= "".

% The clue has so many items other than 0.
item_count(Text,Count) :- text_item(Text,1,_), Count = #count { I : text_item(Text,I,Item), Item != 0 }.

% The numbers of the clue have this sum.
item_sum(Text,Sum) :- text_item(Text,1,_), Sum = #sum { N,I : text_item(Text,I,N), N < "" }.

% A run starts at position I of the clue's ring.
run_starts(R,C,I) :- lit((R,C),I), not _goes_on((R,C),_,I).

% A ring has as many runs as its clue has items, unless it is one run with no start.

:- clue_text(R,C,Text), item_count(Text,Count), Count > 1, #count { I : run_starts(R,C,I) } != Count.
:- clue_text(R,C,Text), item_count(Text,1), #count { I : run_starts(R,C,I) } > 1.

% It has as many counted positions as the numbers add up to.
:- clue_text(R,C,Text), not has_symbol(Text), item_sum(Text,Sum), #count { I : lit((R,C),I) } != Sum.
