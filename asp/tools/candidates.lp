% Makes the clues a choice, so that a tool can erase and try them without grounding again.
% Rules see only what is placed, so this is right for variants in which clues are part of the rule.
% Reads: candidate(Spot,Value). A spot is a cell (R,C), or (R,C,Name) for an entry of a layer or an outside clue.
% Defines: placed/2, and from it clue_text/3, layer/4 and outside/3.

% A spot holds at most one of its candidates. The tool's assumptions say which.
{ placed(Spot,Value) : candidate(Spot,Value) } 1 :- candidate(Spot,_).

clue_text(R,C,Text)   :- placed((R,C),Text).
layer(Name,R,C,Value) :- placed((R,C,Name),Value), cell(R,C).

% An outside clue is numbered by its row at the left and right, and by its column at the top and bottom.
outside(Side,R,Value) :- placed((R,_,Side),Value), Side = (left;right).
outside(Side,C,Value) :- placed((_,C,Side),Value), Side = (top;bottom).
