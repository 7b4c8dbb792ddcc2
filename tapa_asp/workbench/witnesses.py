"""A witness is a puzzle with an answer that shows a difference. This module finds one, and makes it small."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..model.items import Item
from ..model.marks import Variable
from ..solver.ground.program import Literal
from ..solver.grounding import OverBudget
from .open_puzzle import UNSET, Choice, Hole, Setting
from .sides import Side

# A smaller witness is only easier to read, so it is not worth a long search.
_CONFLICTS_PER_STEP = 500


class Witness(NamedTuple):
    """One side accepts this answer to this puzzle, and the other refuses it."""

    choices: frozenset[Choice]
    answer: frozenset[Variable]


Search = Callable[[Sequence[Literal], int | None], Witness | None]
"""A search looks for a witness under these assumptions, within so many conflicts."""


def find_answer(side: Side, assumptions: Sequence[Literal], budget: int | None) -> Witness | None:
    """Return a puzzle and an answer that a side has under these assumptions."""
    models = side.solver.grounding.models(1, assumptions, budget)
    found = [Witness(model.true_among(side.choices), model.true_among(side.solver.literals)) for model in models]
    return found[0] if found else None


def shrink(witness: Witness, side: Side, search: Search) -> Witness:
    """Return a witness with the fewest holes, then clues, set parameters, `?` and shaded cells, if that is quick."""
    grounding = side.solver.grounding
    literals: dict[Choice | Variable, Literal] = dict([*side.choices.items(), *side.solver.literals.items()])
    bounds: list[Literal] = []
    for group in _groups(side):
        if not group:
            continue
        counted = [literals[key] for key in group]
        with suppress(OverBudget):
            while size := _size(witness, group):
                fewer = -grounding.derived([counted], size)
                smaller = search([*bounds, fewer], _CONFLICTS_PER_STEP)
                if smaller is None:
                    break
                witness = smaller
        bounds.append(-grounding.derived([counted], _size(witness, group) + 1))
    return witness


def _groups(side: Side) -> Iterator[Sequence[Choice | Variable]]:
    """Yield the things of which a witness should have few, the most important first."""
    items = [choice for choice in side.choices if isinstance(choice, Item)]
    yield [choice for choice in side.choices if isinstance(choice, Hole)]
    yield items
    yield [choice for choice in side.choices if isinstance(choice, Setting) and choice.text != UNSET]
    yield [item for item in items if "?" in item.value]
    yield side.solver.cells


def _size(witness: Witness, group: Sequence[Choice | Variable]) -> int:
    return len({*witness.choices, *witness.answer}.intersection(group))
