% Finds the highest number of a clue, for the speed rules that put a limit on its runs.
% Reads: clue_text/3, candidate/2, text_item/3.
% Defines: _highest/3.
#defined candidate/2.

% The cell may hold this clue: it is one that a tool tries there, or else the one that the puzzle has.
_may_say(R,C,Text) :- candidate((R,C),Text).
_may_say(R,C,Text) :- clue_text(R,C,Text), not candidate((R,C),_).

% N is the highest item of those clues, and at least 1. There is none if an item is a symbol, which may mean any number.
% Strings sort after all numbers, so a symbol would be the maximum, and N < "" leaves it out.
_highest(R,C,N) :-
    _may_say(R,C,_),
    N = #max { 1; Item : _may_say(R,C,Text), text_item(Text,_,Item) },
    N < "".
