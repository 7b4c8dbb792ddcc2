"""A witness is a puzzle with an answer that shows a difference. This module finds one, and makes it small."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..model.items import Item
from ..model.marks import Part
from ..solver.engine import OverBudget
from ..solver.ground.program import Literal
from .open_puzzle import UNSET, Choice, Hole, Setting
from .sides import Side

# A smaller witness is only easier to read, so it is not worth a long search.
_CONFLICTS_PER_STEP = 500


class Witness(NamedTuple):
    """One side accepts this answer to this puzzle, and the other refuses it."""

    choices: frozenset[Choice]
    answer: frozenset[Part]


Search = Callable[[Sequence[Literal], int | None], Witness | None]
"""A search looks for a witness under these assumptions, within so many conflicts."""


def find_answer(side: Side, assumptions: Sequence[Literal], budget: int | None) -> Witness | None:
    """Return a puzzle and an answer that a side has under these assumptions."""
    models = side.oracle.solver.models(1, assumptions, budget)
    found = [Witness(model.true_among(side.choices), model.true_among(side.oracle.literals)) for model in models]
    return found[0] if found else None


def shrink(witness: Witness, side: Side, search: Search) -> Witness:
    """Return a witness with the fewest holes, then clues, set parameters, `?` and shaded cells, if that is quick."""
    solver = side.oracle.solver
    literals: dict[Choice | Part, Literal] = dict([*side.choices.items(), *side.oracle.literals.items()])
    bounds: list[Literal] = []
    for group in _groups(side):
        if not group:
            continue
        counted = [literals[member] for member in group]
        with suppress(OverBudget):
            while size := _size(witness, group):
                fewer = -solver.derived([counted], size)
                smaller = search([*bounds, fewer], _CONFLICTS_PER_STEP)
                if smaller is None:
                    break
                witness = smaller
        bounds.append(-solver.derived([counted], _size(witness, group) + 1))
    return witness


def _groups(side: Side) -> Iterator[Sequence[Choice | Part]]:
    """Yield the things of which a witness should have few, the most important first."""
    items = [choice for choice in side.choices if isinstance(choice, Item)]
    yield [choice for choice in side.choices if isinstance(choice, Hole)]
    yield items
    yield [choice for choice in side.choices if isinstance(choice, Setting) and choice.text != UNSET]
    yield [item for item in items if "?" in item.value]
    yield side.oracle.cells


def _size(witness: Witness, group: Sequence[Choice | Part]) -> int:
    return len({*witness.choices, *witness.answer}.intersection(group))
