:- outside(R,C,_), joined(R,C,_,_), C > 2.
