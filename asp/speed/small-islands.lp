%@ helps: island-sizes
#defined choosy/0. #defined missing/1. #defined new_item/3.

% Only for the generator, while it may be choosy. The program grows with the square of the largest size.

% Above 64 cells, no invented size is more than 5.
:- choosy, rows(H), cols(W), H*W > 64, missing(sizes), new_item(sizes,_,6..8).
