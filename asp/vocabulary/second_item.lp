% second_item(R,C,I,Item): the I-th item in the second list of the clue in this cell.

second_item(R,C,I,Item) :- clue_text(R,C,Text), text_second(Text,I,Item).
