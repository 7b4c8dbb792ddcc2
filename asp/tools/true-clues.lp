% For designing, where a rule reads the items of a clue that is only read off later: they are its true items, ascending.

_up_to(R,C,Item,I) :- room(R,C), true_item(R,C,_,Item), I = 1..6, #count { Key : true_item(R,C,Key,X), X <= Item } >= I.
clue_item(R,C,I,Item) :- _up_to(R,C,Item,I), #count { Key : true_item(R,C,Key,X), X < Item } < I.
clue_item(R,C,1,0)    :- room(R,C), clue(R,C), not true_item(R,C,_,_), not true_part(R,C,_,_,_).
