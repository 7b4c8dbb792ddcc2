%@ needs: clues, means, means_alone

% No run is longer than the highest number of its clue, so none need be measured further.
_too_long((R,C),N+1) :- _highest(R,C,N).

% A run that goes on all the same is refused here, as clues/run.lp or its fast form has it.
#defined _goes_on/3. #defined _left/3. #defined at_least/4. #defined after/3.
:- _too_long(Key,N+1), _goes_on(Key,_,I), _left(Key,I,N).
:- _too_long((R,C),N+1), at_least(R,C,I,N), after(I,N,Next), in_run(R,C,Next).
