%@ needs: adjacent, ring, next_row, next_col

% An island that reaches Limit steps from its clue has more than Limit cells. If no run of the clue is
% longer than Limit, that island is refused already, so there is no need to follow it further.
too_far(R,C,R+Down,C+Side*(Limit+1-|Down|)) :- limit(R,C,Limit), Down = -Limit-1..Limit+1, Side = (-1;1).

% No run is longer than 8, or than the highest number of a clue that means what it says.
reinterpreted :- changed(Hook), meaning(Hook).
meaning(clues; met; means; means_alone; clue_text).
may_say(R,C,Text) :- candidate((R,C),Text).
may_say(R,C,Text) :- clue_text(R,C,Text), not candidate((R,C),_).
limit(R,C,8) :- cell(R,C), changed(clue_text).
limit(R,C,8) :- may_say(R,C,_), reinterpreted.
limit(R,C,Limit) :- may_say(R,C,_), not reinterpreted,
    Limit = #max { 0; N : may_say(R,C,Text), text_item(Text,_,N), N < 9; 8 : may_say(R,C,Text), text_item(Text,_,"?") }.
