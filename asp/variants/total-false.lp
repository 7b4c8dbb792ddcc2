%@ title: Total False Tapa
%@ about: All that a clue says is false. It has at least one run, but not as many runs as items,
%@ about: and no run is as long as an item.
%@ group: Another meaning for clues
%@ generate: 1..7 11..15 22..24 33 111..113 122 1111
%@ needs: means, means_alone
off(met).

% A clue is partly true if some run is as long as one of its items,
partly_true(R,C) :- clue_item(R,C,_,N), run(R,C,_,N).

% or if it has as many runs as items.
partly_true(R,C) :-
    clue_item(R,C,Last,_), not clue_item(R,C,Last+1,_),
    #count { I : run(R,C,I,_) } = Last.

% A clue is met if it has a run, and nothing of it is true.
met(R,C) :- clue(R,C), run(R,C,_,_), not partly_true(R,C).

extend(bad_input).
bad_input((R,C),"this variant has no ? and no 0. Expected items from 1 to 8.") :-
    clue_item(R,C,_,("?";0)).

%@ example: accept
%   #   #   #   #   #
%   #   .   .   #   112
%   #   #   #   #   #

%@ example: reject
%   #   #   #   #   #
%   #   .   .   .   112
%   #   #   #   #   #

%@ example: reject
%   2 #

%@ example: book
%   14  122 .   .   14
%   .   .   .   .   .
%   15  24  .   .   .
%   .   24  3   .   .
%   .   .   .   .   .
