% Stops measuring a run once it is longer than any that its clue allows.
% Reads: _highest/3, and the helpers of clues/run.lp or clues/run-of-eight.lp, whichever is loaded.
% Defines: _too_long/2, for those two files.
%@ needs: clues, means, means_alone
#defined _goes_on/3.
#defined _remaining/3.
#defined run_at_least/4.
#defined position_after/3.

% No run is longer than the highest number of its clue, so none need be measured further.
_too_long((R,C),N+1) :- _highest(R,C,N).

% A run that goes on all the same is refused here, once for clues/run.lp and once for its fast form.

:- _too_long(Key,N+1), _goes_on(Key,_,I), _remaining(Key,I,N).
:- _too_long((R,C),N+1), run_at_least(R,C,I,N), position_after(I,N,Next), in_run(R,C,Next).
