% The rules of givens.lp would demand these colours anyway. Saying so early keeps the cells out of every ground rule.
black(R,C)       :- given_black(R,C).
known_white(R,C) :- given_white(R,C).
