%@ title: Stars
%@ about: One shaded cell holds a star.
%@ answer: star/2
#include <stretches>.

% One shaded cell holds a star.
1 { star(R,C) : black(R,C) } 1.

% No shaded stretch of a row is longer than two.
lit(R,C) :- black(R,C).
:- stretch(_,_,N), N > 2.

extend(drawing).
draw_circle((R,C),red) :- star(R,C).
