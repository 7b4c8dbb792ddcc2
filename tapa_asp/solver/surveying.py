"""Finds what rule files read from a puzzle and which marks they make, so that the page can take input for them."""

from collections.abc import Iterator, Sequence

from ..model.events import Found
from ..model.items import SIDES
from ..model.marks import Mark, Signature
from ..model.reports import Survey
from ..rules.program.rule_set import RuleSet
from ..rules.shortcuts import shortcuts_for
from ..rules.vocabulary import HALVES, LAYER, OUTSIDE, PARAM, PARAM_ITEM
from .grounding import OverBudget
from .incremental import IncrementalSolver
from .problem import Problem, inventable_by

# The page is waiting, so a mark that is not ruled out of a white cell within so many conflicts may stand there.
_CONFLICTS_FOR_A_MARK = 20


def survey_rules(problem: Problem, paths: tuple[str, ...]) -> Iterator[Found[Survey]]:
    """Report what the rule files at these paths read.

    They are not the problem's own files, since a puzzle that lacks what they read would be bad input.
    """
    rules = shortcuts_for(paths).rules
    layers = _keys_in(rules, LAYER)
    params = _keys_in(rules, PARAM, HALVES)
    params += [atom.key for _, atom in rules.atoms(PARAM_ITEM) if atom.key]

    for file in rules.files:
        params += [parameter.name for parameter in file.header.parameters]

    names_a_side = any(side in params or side in rules.placeables for side in SIDES)
    inventable = sorted(inventable_by(rules, paths))
    may_be_empty = []
    for name in inventable:
        if name in layers and name not in rules.placeables and name != "regions":
            may_be_empty.append(name)

    survey = Survey(
        problem.puzzle,
        layers=tuple(dict.fromkeys(layers)),
        values=rules.placeables,
        params=tuple(name for name in dict.fromkeys(params) if name not in SIDES),
        has_sides=OUTSIDE in rules.words_used or names_a_side,
        shades_clues=not rules.keeps_clues_white,
        joins_cells=("draw_join", 2) in rules.words_used,
        inventable=tuple(inventable),
        may_be_empty=tuple(may_be_empty),
    )
    yield Found(survey)


def _keys_in(rules: RuleSet, *signatures: Signature) -> list[str]:
    """Return the keys that the variants name in atoms of these predicates, such as the names of layers."""
    keys = []
    for variant in rules.variants:
        for _, atom in variant.atoms(*signatures):
            if atom.key:
                keys.append(atom.key)
    return keys


def survey_marks(problem: Problem) -> Iterator[Found[Survey]]:
    """Report the marks that an answer may hold, and the kinds of mark that stand only in shaded cells."""
    marks = sorted(problem.solver().marks)
    yield Found(Survey(problem.puzzle, marks=tuple(marks), shaded_marks=_kinds_in_shaded_cells(problem, marks)))


def _kinds_in_shaded_cells(problem: Problem, marks: Sequence[Mark]) -> tuple[Signature, ...]:
    """Return each kind of mark that stands in one cell, and never in a white one."""
    board = problem.puzzle.board
    marks_by_kind: dict[Signature, list[Mark]] = {}
    for mark in marks:
        if len(mark.cells) == 1 and board.has(mark.cells[0]):
            marks_by_kind.setdefault(mark.signature, []).append(mark)
    if not marks_by_kind:
        return ()
    # The clues are left out, so that nothing of the solution is given away.
    solver = problem.without(problem.clues).lenient.solver()
    kinds = []
    for kind, marks_of_kind in sorted(marks_by_kind.items()):
        if all(_needs_a_shaded_cell(solver, mark) for mark in marks_of_kind):
            kinds.append(kind)
    return tuple(kinds)


def _needs_a_shaded_cell(solver: IncrementalSolver, mark: Mark) -> bool:
    in_a_white_cell = solver.assume({mark: True, mark.cells[0]: False})
    try:
        return not solver.possible(in_a_white_cell, _CONFLICTS_FOR_A_MARK)
    except OverBudget:
        return False
