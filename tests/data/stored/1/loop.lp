% A user's own variant, under a name that a built-in one has taken since.
:- black(1,1).
