% sight(Side,Index,I,R,C): looking in from this side along row or column Index, the I-th position is R,C.

sight(left,R,C,R,C;  right,R,W+1-C,R,C;  top,C,R,R,C;  bottom,C,H+1-R,R,C) :- rows(H), cols(W), R = 1..H, C = 1..W.
