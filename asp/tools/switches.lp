% Lets a tool switch each rule on and off, so that it can name the rules behind a result.
% Reads: _broken(Rule,Clue,Variables). Each constraint ":- Body." has been rewritten to derive it from that body.
% Defines: _on(Rule,Clue), the switch that the tool assumes.
#defined _broken/3.
#defined _at/3.

#external _on(Rule,Clue) : _broken(Rule,Clue,_). [free]

% A rule that is switched on is not broken.
:- _broken(Rule,Clue,_), _on(Rule,Clue).
