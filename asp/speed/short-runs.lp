%@ helps: runs
%@ needs: clues, means, means_alone
#defined on_offer/2.

% No run is longer than the highest number of its clue, so none need be measured further.
% A symbol may mean any length. Strings sort after numbers, however large.
_may_say(R,C,Text) :- on_offer((R,C),Text).
_may_say(R,C,Text) :- clue_text(R,C,Text), not on_offer((R,C),_).
_too_long((R,C),N+1) :- _may_say(R,C,_), N = #max { 1; Item : _may_say(R,C,Text), text_item(Text,_,Item) }, N < "".

% A run that goes on all the same is refused here, as clues/run.lp or its fast form has it.
#defined _goes_on/3. #defined _left/3. #defined at_least/4. #defined after/3.
:- _too_long(Key,N+1), _goes_on(Key,_,I), _left(Key,I,N).
:- _too_long((R,C),N+1), at_least(R,C,I,N), after(I,N,Next), in_run(R,C,Next).
