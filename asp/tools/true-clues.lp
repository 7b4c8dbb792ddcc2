% For rules that read the items of a clue which is only read off later: they are its true items, in ascending order.
#defined room/2.

_listed(R,C,2,second(Key),Item) :- room(R,C), true_item(R,C,second(Key),Item).
_listed(R,C,1,Key,Item)         :- room(R,C), true_item(R,C,Key,Item), not _listed(R,C,2,Key,Item).

_up_to(R,C,List,Item,I) :- _listed(R,C,List,_,Item), I = 1..8, #count { Key : _listed(R,C,List,Key,X), X <= Item } >= I.
_has(R,C,List,I,Item)   :- _up_to(R,C,List,Item,I), #count { Key : _listed(R,C,List,Key,X), X < Item } < I.
_has(R,C,List,1,0)      :- room(R,C), clue(R,C), List = 1..2, not _listed(R,C,List,_,_), not true_part(R,C,_,_,_).

clue_item(R,C,I,Item)   :- _has(R,C,1,I,Item).
second_item(R,C,I,Item) :- _has(R,C,2,I,Item).
