% Defines second_item(R,C,I,Item): this is the I-th item in the second list of the clue in the cell.
% Reads: clue_text/3, text_second/3.

second_item(R,C,I,Item) :- clue_text(R,C,Text), text_second(Text,I,Item).
