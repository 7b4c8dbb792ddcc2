"""The setter's report, and the shorter ones that a book and the page need."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from ...model.errors import InputError
from ...model.events import Event, Found, note
from ...model.items import Item, cells_and_extras, clue
from ...model.marks import Signature, Variable, cells_and_marks
from ...model.puzzle import Puzzle, Solution
from ...solver.clues.cache import CACHE_BUDGET, cached_query
from ...solver.illustrating import Illustrator
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.problem import Problem
from ...solver.solving import first_look, solve
from .. import windows
from ..erasing import Eraser, clashing_items, clashing_rules
from ..needless import needless_variants
from .answers import check_answer, drawings
from .as_drawn import refuse_misleading_picture, refuse_telling_region_names
from .suggesting import suggest


def check(problem: Problem, key_rows: Sequence[int] = (), shown: Sequence[Signature] = ()) -> Iterator[Event]:
    puzzle = problem.puzzle
    for row in key_rows:
        if not 1 <= row <= puzzle.rows:
            raise InputError(f"the answer key asks for row {row}. Expected rows from 1 to {puzzle.rows}.")
    refuse_misleading_picture(problem)
    solver, walls = yield from first_look(problem)
    if shown:
        yield from drawings(problem, shown, walls)
    if puzzle.has_answer:
        yield from check_answer(problem, solver)
    if not walls:
        cells, extras = cells_and_extras(conflict := clashing_items(problem))
        yield Found(conflict=cells, conflict_extras=extras)
        yield Found(conflict_rules=clashing_rules(problem, conflict))
    elif len(walls) == 1:
        refuse_telling_region_names(problem, walls[0])
        yield _common_parts(puzzle, solver, solver.values_in(walls[0]))
        yield Found(key=_answer_key(Solution.from_variables(puzzle, walls[0]), key_rows))
        cells, extras = cells_and_extras(_spare_clues(problem, walls[0]))
        yield Found(redundant=cells, redundant_extras=extras)
        yield Found(needless=needless_variants(problem, walls[0]))
    else:
        yield _common_parts(puzzle, solver, common := solver.common())
        suggestion = suggest(problem, common, walls)
        if suggestion:
            problem.adding([clue(suggestion.cell, suggestion.clue)]).refuse_faults()
        yield Found(suggestion=suggestion)


def _common_parts(puzzle: Puzzle, solver: IncrementalSolver, common: Mapping[Variable, bool]) -> Found:
    tokens = {cell: "#" if common[cell] else "." for cell in cells_and_marks(common)[0]}
    return Found(
        common=tuple("".join(row) for row in puzzle.table(tokens, "?")),
        common_marks=cells_and_marks(part for part in common if common[part])[1],
        open_marks=tuple(sorted(solver.marks.keys() - common.keys())),
    )


def _spare_clues(problem: Problem, wall: AnswerSet) -> list[Item]:
    clues = problem.clues
    if not windows.has_windows(problem):
        return Eraser(problem, clues).spare(wall)
    pieces = (
        [x for x in clues if x.cell in tile] for tile in map(set, windows.tiles(problem.puzzle, windows.TILE_SIDE))
    )
    suspects = [windows.eraser_near(problem, wall, piece, windows.MARGIN // 2).spare(wall) for piece in pieces if piece]
    whole = Eraser(problem, [item for found in suspects for item in found])

    def confirmed(items: Sequence[Item]) -> list[Item]:
        if not whole.queries.has_other_solution(whole.items.difference(items), wall, items):
            return list(items)
        return [*confirmed(items[::2]), *confirmed(items[1::2])] if len(items) > 1 else []

    # Clues of different windows lie far apart, so most can even be erased together.
    return [item for batch in zip_longest(*suspects) for item in confirmed([*filter(None, batch)])]


def forced(problem: Problem) -> Iterator[Event]:
    """Only the verdict, and what all solutions have in common."""
    events: list[Event] = []
    with cached_query(problem) as query:
        if query and len(walls := query.solutions(2, CACHE_BUDGET)) == 1:
            events = [Solution.from_variables(problem.puzzle, walls[0]).line, Found(complete=True)]
        elif query and walls:
            common = query.solver.common(query.assumptions, CACHE_BUDGET)
            events = [Found(count=2), _common_parts(problem.puzzle, query.solver, common)]
    yield from events
    if not events:
        solver, walls = yield from first_look(problem)
        if len(walls) > 1:
            yield _common_parts(problem.puzzle, solver, solver.common())


def vet(problem: Problem, key_rows: Sequence[int]) -> Iterator[Event]:
    """Only whether it is sound and can be drawn, and its key."""
    refuse_misleading_picture(problem)
    puzzle, events = problem.puzzle, list(solve(problem, 2))
    yield from events
    if puzzle.has_answer:
        yield from check_answer(problem)
    if len(lines := [event for event in events if isinstance(event, str)]) == 1:
        solution = Solution.from_line(puzzle, lines[0])
        refuse_telling_region_names(problem, solution.parts)
        yield Found(key=_answer_key(solution, key_rows))
        yield from (note(f"it does not need the variant {x}.") for x in needless_variants(problem, solution.parts))
    Illustrator(problem)({}, False)


def _answer_key(solution: Solution, rows: Sequence[int]) -> str | None:
    """The Puzzle Grand Prix convention: the last digit of each shaded run, and 0 for a row without one."""
    runs = (list(map(len, re.findall("#+", solution.rows[row - 1]))) or [0] for row in rows)
    return ",".join("".join(str(length % 10) for length in lengths) for lengths in runs) or None
