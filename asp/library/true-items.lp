% Makes a clue list its true items, in any order. This replaces the usual meaning, and the tools write clues by it.
%
% You say:   true_item(R,C,Key,Item)      a true clue in R,C has this item; Key is any term that tells the items apart
%            true_part(R,C,Key,I,Part)    or, for an item such as WORD or 2L: its I-th number or letter, from 1
% A key second(K) puts the item in the clue's second list. The item ? stands for any one, and the list 0 for none at all.
%@ needs: clues, means, means_alone
#defined true_item/4.
#defined true_part/5.
off(met).
extend(true_item).

% _written(R,C,List,I,Item): the clue has this as the I-th item of its list 1 or 2.
_written(R,C,1,I,Item) :- clue_item(R,C,I,Item).
_written(R,C,2,I,Item) :- second_item(R,C,I,Item).

% The cell has a true item with this key.
_key(R,C,Key) :- true_item(R,C,Key,_).
_key(R,C,Key) :- true_part(R,C,Key,1,_).

% The key is one of the second list.
_second_key(R,C,second(Key)) :- _key(R,C,second(Key)).

% _key_in(R,C,List,Key): the true item with this key belongs to that list.
_key_in(R,C,1,Key) :- _key(R,C,Key), not _second_key(R,C,Key).
_key_in(R,C,2,Key) :- _second_key(R,C,Key).

% _value(R,C,Key,Item): this is the true item with that key. It may be given whole.
_value(R,C,Key,Item) :- true_item(R,C,Key,Item).

% If it is given in parts, it is a word of the clue that ends where those parts end, and agrees with each of them.
_value(R,C,Key,Word) :-
    _written(R,C,_,_,Word), true_part(R,C,Key,1,_),
    token_part(Word,Last,_), not token_part(Word,Last+1,_), not true_part(R,C,Key,Last+1,_),
    true_part(R,C,Key,I,Part) : token_part(Word,I,Part).

% _value_in(R,C,List,Key,Item): that true item belongs to this list.
_value_in(R,C,1,Key,Item) :- _value(R,C,Key,Item), not _second_key(R,C,Key).
_value_in(R,C,2,Key,Item) :- _value(R,C,Key,Item), _second_key(R,C,Key).

% The list has some item more often than it is true. The sum is the true copies less the written ones.
_has_false_item(R,C,List) :-
    _written(R,C,List,_,Item), Item != "?",
    #sum { 1,key,Key : _value_in(R,C,List,Key,Item);
          -1,item,I : _written(R,C,List,I,Item) } < 0.

% A list is correct if it has as many items as are true, and no false one.
_is_correct(R,C,List) :-
    _written(R,C,List,Last,_), not _written(R,C,List,Last+1,_),
    #count { Key : _key_in(R,C,List,Key) } = Last,
    not _has_false_item(R,C,List).

% The list 0 is also correct if no item is true.
_is_correct(R,C,List) :-
    _written(R,C,List,1,0), not _written(R,C,List,2,_),
    not _key_in(R,C,List,_).

% A clue is met if its first list is correct, and so is the second if it has one.
met(R,C) :-
    _is_correct(R,C,1),
    _is_correct(R,C,2) : _written(R,C,2,1,_).

% A puzzle is refused if one of these holds whatever the shading, or in some solution.
_fault("two true items have one key") :-
    true_item(R,C,Key,Item), true_item(R,C,Key,Other), Item < Other.
_fault("two true parts have one place") :-
    true_part(R,C,Key,I,Part), true_part(R,C,Key,I,Other), Part < Other.
_fault("the parts of a true item count from 1, without a gap") :-
    true_part(R,C,Key,I,_), I != 1, not true_part(R,C,Key,I-1,_).
_fault("a true item belongs to a second list, but its clue has one list") :-
    _written(R,C,1,1,_), _key_in(R,C,2,_), not _written(R,C,2,1,_).
