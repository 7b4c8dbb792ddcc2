% Says in which cells an answer breaks the rule no_pool. The cells of any other rule are read off its own text.
% Reads: pool/1, block/3.
% Defines: _at(Rule,R,C), which says that the rule is broken in this cell.

_at(no_pool,R,C) :- pool(Block), block(Block,R,C).
