%@ helps: islands
%@ needs: adjacent, next_row, next_col

% An island that reaches Limit steps from its clue has more than Limit cells. If no run of the clue is
% longer than Limit, that island is refused already, so there is no need to follow it further.
too_far(R,C,R+Down,C+Side*(Limit+1-|Down|)) :- limit(R,C,Limit), Down = -Limit-1..Limit+1, Side = (-1;1).

% No run is longer than 8, or than the highest number of a clue that means what it says.
reinterpreted :- changed(clues; means; means_alone; clue_text).
limit(R,C,8) :- cell(R,C), changed(clue_text).
limit(R,C,8) :- clue_text(R,C,_), reinterpreted, not changed(clue_text).
limit(R,C,Limit) :- clue_text(R,C,Text), not reinterpreted,
    Limit = #max { 0; N : text_item(Text,_,N), N < 9; 8 : text_item(Text,_,"?") }.
