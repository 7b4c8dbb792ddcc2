% All that base.lp and the variants need under plain clingo:
%
%   tapa facts puzzle.tapa > facts.lp
%   clingo asp/base.lp asp/variants/line.lp facts.lp 0
%
% tapa never loads this file. It picks from the same definitions those that a puzzle needs, or faster forms of them.

#include "givens.lp".

#include "board/grid.lp".
#include "board/general.lp".
#include "board/start.lp".
#include "board/start-each.lp".

#include "clues/general.lp".
#include "clues/in_run.lp".
#include "clues/meaning.lp".
#include "clues/run.lp".

#include "vocabulary/adjacent.lp".
#include "vocabulary/block.lp".
#include "vocabulary/clue_item.lp".
#include "vocabulary/counted.lp".
#include "vocabulary/counted_by.lp".
#include "vocabulary/grid.lp".
#include "vocabulary/joined.lp".
#include "vocabulary/next.lp".
#include "vocabulary/ring.lp".
#include "vocabulary/ring_length.lp".
#include "vocabulary/second_item.lp".
#include "vocabulary/sight.lp".
#include "vocabulary/white.lp".
#include "vocabulary/written_clue.lp".

% A hook is changed if a rule file replaces it or adds to it.
changed(Hook) :- off(Hook).
changed(Hook) :- extend(Hook).

% With several grids, board/start-each.lp starts the walls in place of board/start.lp.
anchored :- grid_width(_).

% A colour in the head of a rule is a demand, which these cannot meet.
:- black(R,C), white(R,C).
:- black(R,C), not cell(R,C).

% A puzzle or a rule file may give these, and need not.
#defined off/1.
#defined extend/1.
#defined crossed_out/3.
#defined clue_text/3.
#defined text_item/3.
#defined text_second/3.
#defined token_part/3.
#defined given_black/2.
#defined given_white/2.
#defined given_mark/1.
#defined ruled_out_mark/1.
#defined answer/1.
#defined grid_width/1.
#defined hole/2.
#defined layer/4.
#defined outside/3.
#defined path/5.

#show black/2.
