% For saying where an answer is wrong. The cells of any other rule are read off its own text.

_at(no_pool,R,C) :- pool(Block), block(Block,R,C).
