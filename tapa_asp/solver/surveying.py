"""What rule files read and make, for a front that takes input for them."""

from collections.abc import Iterator
from contextlib import suppress

from ..model.events import Event, Found
from ..model.items import SIDES
from ..model.marks import Mark
from ..rules.shortcuts import shortcuts_for
from ..rules.vocabulary import HALVES, LAYER, OUTSIDE, PARAM, PARAM_ITEM
from .grounding import OverBudget
from .incremental import IncrementalSolver
from .problem import Problem, inventable_by

_BUDGET = 20


def rules(_: Problem, paths: tuple[str, ...]) -> Iterator[Event]:
    """Of other files than the problem's own, since a puzzle that lacks what they read makes no problem."""
    found = shortcuts_for(paths, False).rules
    layers, params = (
        [atom.key for variant in found.variants for _, atom in variant.atoms(*signatures) if atom.key]
        for signatures in ([LAYER], [PARAM, HALVES])
    )
    params += [atom.key for _, atom in found.atoms(PARAM_ITEM) if atom.key]
    declared = {item.name: item.description for file in found.files for item in file.header.parameters}
    inventable = sorted(inventable_by(found, paths))
    yield Found(
        layers=tuple(dict.fromkeys(layers)),
        values=found.placeables,
        params={name: "" for name in params if name not in SIDES} | declared,
        has_sides=OUTSIDE in found.words_used or not {*params, *found.placeables}.isdisjoint(SIDES),
        shades_clues=not found.keeps_clues_white,
        joins_cells=("draw_join", 2) in found.words_used,
        inventable=tuple(inventable),
        may_be_empty=tuple(x for x in inventable if x in layers and x not in (*found.placeables, "regions")),
    )


def marks(problem: Problem) -> Iterator[Event]:
    found = sorted(problem.solver().marks)
    in_cells = [mark for mark in found if len(mark.cells) == 1 and problem.puzzle.board.has(mark.cells[0])]
    kinds = {mark.signature for mark in in_cells}
    if kinds:
        # Without the clues, so that nothing of the solution is given away.
        blank = problem.without(problem.clues).lenient.solver()
        kinds = {kind for kind in kinds if all(_needs_shade(blank, x) for x in in_cells if x.signature == kind)}
    yield Found(marks=tuple(found), shaded_marks=tuple(sorted(kinds)))


def _needs_shade(solver: IncrementalSolver, mark: Mark) -> bool:
    with suppress(OverBudget):
        return not solver.possible(solver.assume({mark: True, mark.cells[0]: False}), _BUDGET)
    return False
