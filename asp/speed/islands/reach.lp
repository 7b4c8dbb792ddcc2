% Stops following an island once it is larger than any run of its clue. An island that reaches Limit steps from its clue
% has more than Limit cells. If no run is longer than Limit, that island is refused already.
% Reads: candidate/2, changed/1, clue_text/3, text_item/3.
% Defines: too_far/4, for the variant.
%@ needs: adjacent, ring, next_row, next_col

% The cells Limit+1 steps away form a diamond: Down of the steps change the row, and the rest go to either side.
too_far(R,C,R+Down,C+Side*(Limit+1-|Down|)) :-
    run_limit(R,C,Limit), Down = -Limit-1..Limit+1, Side = (-1;1).

% A clue may not mean what it says, since one of these is changed.
reinterpreted :- changed(Hook), affects_meaning(Hook).
affects_meaning(clues; met; means; means_alone; clue_text).

% The cell may hold this clue: it is one that a tool tries there, or else the one that the puzzle has.
may_say(R,C,Text) :- candidate((R,C),Text).
may_say(R,C,Text) :- clue_text(R,C,Text), not candidate((R,C),_).

% run_limit(R,C,Limit): no run round this cell is longer. That is 8 if the clue is not known, or is reinterpreted.
run_limit(R,C,8) :- cell(R,C), changed(clue_text).
run_limit(R,C,8) :- may_say(R,C,_), reinterpreted.

% Otherwise it is the highest number of the clue, where ? counts as 8.
run_limit(R,C,Limit) :-
    may_say(R,C,_), not reinterpreted,
    Limit = #max { 0;
                   N : may_say(R,C,Text), text_item(Text,_,N), N < 9;
                   8 : may_say(R,C,Text), text_item(Text,_,"?") }.
