"""Writes ? for the numbers that a single solution does not need."""

from contextlib import suppress
from itertools import combinations
from random import Random

from ...model.board import Cell
from ...model.clues import Alphabet
from ...model.items import Item
from ...solver.clues.queries import queries_for
from ...solver.grounding import OverBudget
from . import tuning
from .draft import Design, Draft


def with_question_marks(design: Design, draft: Draft, random: Random) -> Design:
    """Make each clue in turn as vague as it can be. The break-in stays as it is."""
    alphabet = draft.puzzle.conventions.alphabet
    clues = [item for item in sorted(design.items) if not item.is_extra and item.cell != draft.options.break_in]
    vaguer = {item: _vaguer(item, alphabet) for item in clues}
    candidates = sorted(design.items.union(*vaguer.values()))
    queries = queries_for(draft.problem, candidates)
    obeys_the_design = draft.design_test(design.wall, candidates)
    items = design.items
    random.shuffle(clues)
    for item in clues:
        for other in vaguer[item]:
            changed = items - {item} | {other}
            with suppress(OverBudget):
                if obeys_the_design(changed) and queries.placing(changed).solutions(2, tuning.BRIEF) == [design.wall]:
                    items = changed
                    break
    return design.with_items(items)


def with_a_number_back(vague: Design, exact: Design, draft: Draft, near: Cell) -> Design:
    """Return the vague design with its nearest vague clue as the exact design has it. They must differ."""
    item = min(sorted(exact.items - vague.items), key=lambda item: draft.board.distance(item.cell, near))
    return vague.with_items((vague.by_spot | {item.spot: item}).values())


def _vaguer(item: Item, alphabet: Alphabet) -> list[Item]:
    """Return the clue with some numbers of its first list as ?, the vaguest first."""
    first, *other_lists = [["?"]] if alphabet.signs else alphabet.lists(item.value)
    texts = []
    for known_count in range(len(first)):
        unknown = ["?"] * (len(first) - known_count)
        for known in combinations(first, known_count):
            texts.append(alphabet.spelt([*known, *unknown], *other_lists))
    return [item._replace(value=text) for text in dict.fromkeys(texts) if text and text != item.value]
