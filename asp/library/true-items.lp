% "A clue lists these things, in any order." It takes the place of the usual meaning, and the tools write clues by it.
%
% You say:   true_item(R,C,Key,Item)      a true clue in R,C has this item; Key is any term that tells the items apart
%            true_part(R,C,Key,I,Part)    or, for an item such as WORD or 2L: its I-th number or letter, from 1
% The item ? stands for any one, and the clue 0 for no item at all.
%@ needs: clues, means, means_alone
#defined true_item/4.
#defined true_part/5.
off(met).
extend(true_item).

_key(R,C,Key) :- true_item(R,C,Key,_).
_key(R,C,Key) :- true_part(R,C,Key,1,_).

_is(R,C,Key,Item) :- true_item(R,C,Key,Item).
_is(R,C,Key,Word) :- clue_item(R,C,_,Word), true_part(R,C,Key,1,_), token_part(Word,Last,_), not token_part(Word,Last+1,_),
    not true_part(R,C,Key,Last+1,_), true_part(R,C,Key,I,Part) : token_part(Word,I,Part).

_lacks(R,C) :- clue_item(R,C,_,Item), Item != "?", #sum { 1,key,Key : _is(R,C,Key,Item); -1,item,I : clue_item(R,C,I,Item) } < 0.

met(R,C) :- clue_item(R,C,Last,_), not clue_item(R,C,Last+1,_), #count { Key : _key(R,C,Key) } = Last, not _lacks(R,C).
met(R,C) :- clue_item(R,C,1,0), not clue_item(R,C,2,_), not _key(R,C,_).
