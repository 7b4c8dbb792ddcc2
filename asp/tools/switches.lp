% For naming the rules behind a result. Each constraint ":- Body." has been rewritten to derive
% _broken(Rule,Clue,Variables), and holds only while a question switches it on.

#external _on(Rule,Clue) : _broken(Rule,Clue,_). [free]
:- _broken(Rule,Clue,_), _on(Rule,Clue).
#defined _broken/3.
#defined _at/3.
