% For speed rules: the highest item that a cell's clue has, or that any candidate clue for it has.
% There is none if an item is a symbol, which may mean any number. Strings sort after numbers, however large.
% Reads: clue_text/3, candidate/2, text_item/3.  Defines: _highest/3.
#defined candidate/2.

_may_say(R,C,Text) :- candidate((R,C),Text).
_may_say(R,C,Text) :- clue_text(R,C,Text), not candidate((R,C),_).
_highest(R,C,N) :- _may_say(R,C,_), N = #max { 1; Item : _may_say(R,C,Text), text_item(Text,_,Item) }, N < "".
