% Defines clue_item(R,C,I,Item): this is the I-th item of the clue in the cell.
% Reads: clue_text/3, text_item/3.

clue_item(R,C,I,Item) :- clue_text(R,C,Text), text_item(Text,I,Item).
