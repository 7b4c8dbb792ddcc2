% "These items match those runs": each run has an item that can mean its length, and no item is left over.
%
% You say:   listed(Key,I,Item)     the I-th item of the list Key, from 1; the item `none` stands for no run
%            measured(Key,At,N)     a run of length N; At is a number from 1 that tells the runs apart
% You get:   matches(Key)

_alone(Key) :- listed(Key,1,_), not listed(Key,2,_).

% An item is a bit, so that a set of items is a number.
_can_be(Key,2**(I-1),N) :- listed(Key,I,Item), means(Item,N), not _alone(Key).
_can_be(Key,1,N)        :- listed(Key,1,Item), means_alone(Item,N), _alone(Key).
_can_be(Key,2**(I-1),0) :- listed(Key,I,none).

% means/2 ends at 8. A longer run is given by its length, or by ?.
_can_be(Key,2**(I-1),N) :- measured(Key,_,N), N > 8, listed(Key,I,(N;"?")).

_takes(Key,At,Bit) :- measured(Key,At,N), _can_be(Key,Bit,N), N > 0.

% _used(Key,At,Set): the runs up to At can take exactly this set of items.
_run_from(Key,At)   :- measured(Key,At,_).
_run_from(Key,At-1) :- _run_from(Key,At), At > 1.
_used(Key,0,0)        :- listed(Key,1,_).
_used(Key,At,Set)     :- _used(Key,At-1,Set), _run_from(Key,At), not measured(Key,At,_).
_used(Key,At,Set+Bit) :- _used(Key,At-1,Set), _takes(Key,At,Bit), Set & Bit = 0.

% After the last run, the other items must stand for no run.
_done(Key,Set)     :- _used(Key,At,Set), not _run_from(Key,At+1).
_done(Key,Set+Bit) :- _done(Key,Set), _can_be(Key,Bit,0), Set & Bit = 0.

matches(Key) :- listed(Key,I,_), not listed(Key,I+1,_), _done(Key,2**I-1).

% A puzzle is refused if clingo so much as grounds one of these.
_misuse("the items of listed/3 count from 1 to at most 30") :- listed(_,I,_), not 1 <= I <= 30.
_misuse("the runs of measured/3 need numbers from 1")       :- measured(_,At,_), not 1 <= At < 2**30.

% A puzzle is refused if one of these holds whatever the shading, or in some solution.
_fault("the items of listed/3 count from 1, without a gap") :- listed(Key,I,_), 1 < I <= 30, not listed(Key,I-1,_).
_fault("two items of listed/3 have one number")             :- listed(Key,I,Item), listed(Key,I,Other), Item < Other.
_fault("two runs of measured/3 have one number")            :- measured(Key,At,N), measured(Key,At,Other), N < Other.
