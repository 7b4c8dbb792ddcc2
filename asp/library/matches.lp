% Says whether some items match some runs: each run has an item that can mean its length, and no item is left over.
%
% You say:   listed(Key,I,Item)     the I-th item of the list Key, from 1; the item `none` stands for no run
%            measured(Key,At,N)     a run of length N; At is a number from 1 that tells the runs apart
% You get:   matches(Key)
%
% The runs take their items one after another, and the rules follow every set of items that can be used up so far.
% A set is a number, in which the I-th item is the bit 2**(I-1). So Set & Bit = 0 says that the item is not in the set,
% Set+Bit adds it, and 2**I-1 is the set of the first I items.

% The list has only one item.
_has_one_item(Key) :- listed(Key,1,_), not listed(Key,2,_).

% _can_mean(Key,Bit,N): this item can stand for a run of length N, or with 0 for no run.
_can_mean(Key,2**(I-1),N) :- listed(Key,I,Item), means(Item,N), not _has_one_item(Key).
_can_mean(Key,1,N)        :- listed(Key,1,Item), means_alone(Item,N), _has_one_item(Key).
_can_mean(Key,2**(I-1),0) :- listed(Key,I,none).

% means/2 ends at 8. A longer run is given by its length, or by ?.
_can_mean(Key,2**(I-1),N) :- measured(Key,_,N), N > 8, listed(Key,I,N).
_can_mean(Key,2**(I-1),N) :- measured(Key,_,N), N > 8, listed(Key,I,"?").

% The run with the number At can take this item.
_can_take(Key,At,Bit) :- measured(Key,At,N), _can_mean(Key,Bit,N), N > 0.

% Some run has the number At or a higher one.
_has_run_from(Key,At)   :- measured(Key,At,_).
_has_run_from(Key,At-1) :- _has_run_from(Key,At), At > 1.

% _used_up(Key,At,Set): the runs up to At can take exactly this set of items. A number without a run takes none.
_used_up(Key,0,0)        :- listed(Key,1,_).
_used_up(Key,At,Set)     :- _used_up(Key,At-1,Set), _has_run_from(Key,At), not measured(Key,At,_).
_used_up(Key,At,Set+Bit) :- _used_up(Key,At-1,Set), _can_take(Key,At,Bit), Set & Bit = 0.

% _accounted_for(Key,Set): every run has an item of this set, and the other items of the set stand for no run.
_accounted_for(Key,Set)     :- _used_up(Key,At,Set), not _has_run_from(Key,At+1).
_accounted_for(Key,Set+Bit) :- _accounted_for(Key,Set), _can_mean(Key,Bit,0), Set & Bit = 0.

% The list matches if all of its items are accounted for.
matches(Key) :- listed(Key,Last,_), not listed(Key,Last+1,_), _accounted_for(Key,2**Last-1).

% A puzzle is refused if clingo so much as grounds one of these. Its integers have no room for a larger set.
_misuse("the items of listed/3 count from 1 to at most 30") :-
    listed(_,I,_), not 1 <= I <= 30.
_misuse("the runs of measured/3 need numbers from 1") :-
    measured(_,At,_), not 1 <= At < 2**30.

% A puzzle is refused if one of these holds whatever the shading, or in some solution.
_fault("the items of listed/3 count from 1, without a gap") :-
    listed(Key,I,_), 1 < I <= 30, not listed(Key,I-1,_).
_fault("two items of listed/3 have one number") :-
    listed(Key,I,Item), listed(Key,I,Other), Item < Other.
_fault("two runs of measured/3 have one number") :-
    measured(Key,At,N), measured(Key,At,Other), N < Other.
