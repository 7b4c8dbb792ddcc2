"""Wishes that are met after thinning: question marks, and a difficulty."""

from contextlib import suppress
from itertools import combinations
from random import Random

from ...model.clues import Alphabet
from ...model.items import Item
from ...model.marks import cells_of
from ...model.results import DIFFICULTIES, Difficulty
from ...solver.clues.queries import queries_for
from ...solver.grounding import OverBudget
from ..hint.path import path
from ..hint.rating import grade
from .draft import Design, Draft
from .thinning import ERASING_BUDGET


def with_question_marks(design: Design, draft: Draft, random: Random) -> Design:
    alphabet, items = draft.puzzle.conventions.alphabet, design.items
    vaguer = {item: [] if item.is_extra else _vaguer(item, alphabet) for item in sorted(items)}
    candidates = [offer for item, others in vaguer.items() for offer in (*others, item)]
    queries, is_wished = queries_for(draft.problem, candidates), draft.judge(design.wall, candidates)
    for item in random.sample(list(vaguer), len(vaguer)):
        for changed in (items - {item} | {other} for other in vaguer[item]):
            with suppress(OverBudget):
                if is_wished(changed) and queries.placing(changed).solutions(2, 10 * ERASING_BUDGET) == [design.wall]:
                    items = changed
                    break
    return Design(design.wall, items)


def _vaguer(item: Item, alphabet: Alphabet) -> list[Item]:
    """The clue with some of its numbers as ?, the vaguest first."""
    first, *second = [["?"]] if alphabet.signs else alphabet.lists(item.value)
    kept = (some for known in range(len(first)) for some in combinations(first, known))
    texts = dict.fromkeys(alphabet.spelt([*some, *"?" * (len(first) - len(some))], *second) for some in kept)
    return [item._replace(value=text) for text in texts if text and text != item.value]


def tuned(design: Design, full: Design, draft: Draft, difficulty: Difficulty) -> Design | None:
    """Put clues back beside the steps that are too hard. A puzzle that is too easy is given up."""
    level = DIFFICULTIES.index
    while (query := draft.queries.placing(design.items)).solutions(2) == [design.wall]:
        steps = []
        for step, _ in path(draft.problem.adding(design.items), query.solver.values_in(design.wall)):
            steps.append(step)
            if level(grade([step])) > level(difficulty):
                break
        else:
            return design if grade(steps) == difficulty else None
        if not (erased := sorted(full.items - design.items)):
            break
        stuck_at = min(cells_of(step.variables))
        back = draft.group_of(min(erased, key=lambda item: draft.board.distance(stuck_at, item.cell)), full.by_spot)
        design = Design(design.wall, frozenset((design.by_spot | {item.spot: item for item in back}).values()))
    return None
