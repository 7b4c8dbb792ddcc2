% clue_item(R,C,I,Item): the I-th item of the clue in this cell.

clue_item(R,C,I,Item) :- clue_text(R,C,Text), text_item(Text,I,Item).
