% "A clue lists these things, in any order." It takes the place of the usual meaning, and the tools write clues by it.
%
% You say:   true_item(R,C,Key,Item)      a true clue in R,C has this item; Key is any term that tells the items apart
%            true_part(R,C,Key,I,Part)    or, for an item such as WORD or 2L: its I-th number or letter, from 1
% A key second(K) puts the item in the clue's second list. The item ? stands for any one, and the list 0 for none at all.
%@ needs: clues, means, means_alone
#defined true_item/4.
#defined true_part/5.
off(met).
extend(true_item).

% The items that the clue has, by their list.
_written(R,C,1,I,Item) :- clue_item(R,C,I,Item).
_written(R,C,2,I,Item) :- second_item(R,C,I,Item).

% The keys of the true items, and the list that each belongs to.
_key(R,C,Key) :- true_item(R,C,Key,_).
_key(R,C,Key) :- true_part(R,C,Key,1,_).

_second_key(R,C,second(K)) :- _key(R,C,second(K)).

_key_in(R,C,1,Key) :- _key(R,C,Key), not _second_key(R,C,Key).
_key_in(R,C,2,Key) :- _second_key(R,C,Key).

% The true item of a key is given whole, or is a word that has just the true parts.
_is(R,C,Key,Item) :- true_item(R,C,Key,Item).
_is(R,C,Key,Word) :- _written(R,C,_,_,Word), true_part(R,C,Key,1,_),
    token_part(Word,Last,_), not token_part(Word,Last+1,_), not true_part(R,C,Key,Last+1,_),
    true_part(R,C,Key,I,Part) : token_part(Word,I,Part).

_is_in(R,C,1,Key,Item) :- _is(R,C,Key,Item), not _second_key(R,C,Key).
_is_in(R,C,2,Key,Item) :- _is(R,C,Key,Item), _second_key(R,C,Key).

% A list has some item more often than it is true.
_lacks(R,C,List) :- _written(R,C,List,_,Item), Item != "?",
    #sum { 1,key,Key : _is_in(R,C,List,Key,Item); -1,item,I : _written(R,C,List,I,Item) } < 0.

% A list is right if it has as many items as are true, and lacks none.
_right(R,C,List) :- _written(R,C,List,Last,_), not _written(R,C,List,Last+1,_),
    #count { Key : _key_in(R,C,List,Key) } = Last, not _lacks(R,C,List).
_right(R,C,List) :- _written(R,C,List,1,0), not _written(R,C,List,2,_), not _key_in(R,C,List,_).

met(R,C) :- _right(R,C,1), _right(R,C,2) : _written(R,C,2,1,_).

% What cannot be right is reported, as in matches.lp.
_fault("two true items have one key")  :- true_item(R,C,Key,Item), true_item(R,C,Key,Other), Item < Other.
_fault("two true parts have one place") :- true_part(R,C,Key,I,Part), true_part(R,C,Key,I,Other), Part < Other.
_fault("the parts of a true item count from 1, without a gap") :-
    true_part(R,C,Key,I,_), I != 1, not true_part(R,C,Key,I-1,_).
_fault("a true item belongs to a second list, but its clue has one list") :-
    _written(R,C,1,1,_), _key_in(R,C,2,_), not _written(R,C,2,1,_).
