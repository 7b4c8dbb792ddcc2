% This changes no solution. But it rests on a free choice, so `count` has to search.
{ spare }.
:- spare.
