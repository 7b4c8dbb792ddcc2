% Gives items to a clue that is only read off later, for the rules that read them: its true items, in ascending order.
% Reads: room/2, the cells in which a clue may go; true_item/4, true_part/5.
% Defines: clue_item/4, second_item/4.
#defined room/2.

% _true_in(R,C,List,Key,Item): this true item belongs to the clue's list 1 or 2.
_true_in(R,C,2,second(Key),Item) :- room(R,C), true_item(R,C,second(Key),Item).
_true_in(R,C,1,Key,Item)         :- room(R,C), true_item(R,C,Key,Item), not _true_in(R,C,2,Key,Item).

% At least I items of the list are no higher than this one. A clue has at most 8 items.
_items_up_to(R,C,List,Item,I) :-
    _true_in(R,C,List,_,Item), I = 1..8,
    #count { Key : _true_in(R,C,List,Key,Other), Other <= Item } >= I.

% If also fewer than I items are lower, this is the I-th item of the sorted list.
_sorted_item(R,C,List,I,Item) :-
    _items_up_to(R,C,List,Item,I),
    #count { Key : _true_in(R,C,List,Key,Other), Other < Item } < I.

% A list without a true item is written 0.
_sorted_item(R,C,List,1,0) :-
    room(R,C), clue(R,C), List = 1..2,
    not _true_in(R,C,List,_,_), not true_part(R,C,_,_,_).

clue_item(R,C,I,Item)   :- _sorted_item(R,C,1,I,Item).
second_item(R,C,I,Item) :- _sorted_item(R,C,2,I,Item).
