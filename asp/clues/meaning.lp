% Says what the items of a clue mean.
% Reads: off/1.
% Defines: means/2, means_alone/2.

% A number stands for a run of that length, 0 for no run, and ? for a run of any length.
means(N,N)      :- N = 0..8, not off(means).
means("?",1..8) :- not off(means).

% An item that is the whole clue means the same.
means_alone(Item,Length) :- means(Item,Length), not off(means_alone).
