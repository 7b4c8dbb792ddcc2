% Every helper here has a name that the vocabulary has gained since.
%@ param: top, default 1
outside(R,C,edge) :- cell(R,C), not cell(R-1,C).
link(R,C,R,C+1) :- cell(R,C), cell(R,C+1).
joined(R,C,R2,C2) :- link(R,C,R2,C2), black(R,C), black(R2,C2).
hole(2,1).  draw_text(1,1).  drawn(1).  ring_length(1,1,2).  crossed_out(1,1,1).  sight(1,1,1,1,1).  answer(1).
:- param(top,N), #count { C : outside(1,C,edge), black(1,C) } < N.
:- hole(R,C), joined(R,C,_,_), draw_text(1,1).
