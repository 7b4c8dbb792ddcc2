% Defines sight(Side,Index,I,R,C): looking in from this side along row or column Index, the I-th position is R,C.
% Reads: rows/1, cols/1.

sight(left,   R, C,     R,C) :- rows(H), cols(W), R = 1..H, C = 1..W.
sight(right,  R, W+1-C, R,C) :- rows(H), cols(W), R = 1..H, C = 1..W.
sight(top,    C, R,     R,C) :- rows(H), cols(W), R = 1..H, C = 1..W.
sight(bottom, C, H+1-R, R,C) :- rows(H), cols(W), R = 1..H, C = 1..W.
