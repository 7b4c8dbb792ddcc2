% For erasing and trying clues: a spot holds at most one of its candidate values, and a question says which.
% Rules see only what is placed, so this is right for variants in which clues are part of the rule.

{ placed(Spot,Value) : candidate(Spot,Value) } 1 :- candidate(Spot,_).

clue_text(R,C,Text)   :- placed((R,C),Text).
layer(Name,R,C,Value) :- placed((R,C,Name),Value), cell(R,C).
outside(Side,R,Value) :- placed((R,_,Side),Value), Side = (left;right).
outside(Side,C,Value) :- placed((_,C,Side),Value), Side = (top;bottom).
