"""The task behind `tapa check`, and the shorter checks that a booklet and the page need."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from ...model.answer_keys import KeyLine, key_lines_of, refuse_lines_off_the_board
from ...model.errors import InputError
from ...model.events import Counted, Found, Searched, TaskEvent, note
from ...model.items import Item, cells_and_extras, clue
from ...model.marks import Signature, Variable, cells_and_marks
from ...model.puzzle import Solution
from ...model.reports import Report
from ...solver.clues.cache import CACHE_BUDGET, cached_query
from ...solver.illustrating import Illustrator
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.problem import Problem
from ...solver.solving import first_look, solve
from .. import windows
from ..erasing import Eraser, clashing_items, clashing_rules
from ..needless import needless_variants
from .answer_key import with_answer_key
from .answers import check_answer, drawings
from .as_drawn import refuse_misleading_picture, refuse_telling_region_names
from .suggesting import suggest


def check(
    problem: Problem, key_lines: Sequence[KeyLine] = (), shown: Sequence[Signature] = ()
) -> Iterator[TaskEvent[Report]]:
    """Report the verdict, judge the stored answer if there is one, and then tell the setter what could be changed.

    Without `key_lines`, the answer key is that of the puzzle's header line `key:`.
    """
    puzzle = problem.puzzle
    refuse_lines_off_the_board(key_lines, puzzle.board)
    refuse_misleading_picture(problem)
    solver, solutions = yield from first_look(problem)
    if shown:
        yield from drawings(problem, shown, solutions)
    report = Report(puzzle)
    if puzzle.has_answer:
        report = yield from check_answer(problem, report, solver)
    if not solutions:
        yield from _report_on_no_solution(problem, report)
    elif len(solutions) == 1:
        yield from _report_on_one_solution(problem, report, solver, solutions[0], key_lines)
    else:
        yield from _report_on_several_solutions(problem, report, solver, solutions)


def _report_on_no_solution(problem: Problem, report: Report) -> Iterator[Found[Report]]:
    """Add the items that clash, and then the rules that take part."""
    conflict = clashing_items(problem)
    cells, extras = cells_and_extras(conflict)
    report = replace(report, conflict=cells, conflict_extras=extras)
    yield Found(report)
    yield Found(replace(report, conflict_rules=clashing_rules(problem, conflict)))


def _report_on_one_solution(
    problem: Problem, report: Report, solver: IncrementalSolver, solution: AnswerSet, key_lines: Sequence[KeyLine]
) -> Iterator[TaskEvent[Report]]:
    """Add the answer key, and then the clues and the variants that the puzzle can do without."""
    refuse_telling_region_names(problem, solution)
    report = _with_common_values(report, solver, solver.values_in(solution))
    try:
        key_lines = key_lines or key_lines_of(problem.puzzle)
    except InputError as error:
        # A header line that is only for booklets does not make a puzzle unsound.
        yield note(error.reason)
    report = yield from with_answer_key(problem, report, Solution.from_variables(problem.puzzle, solution), key_lines)
    yield Found(report)
    cells, extras = cells_and_extras(_spare_clues(problem, solution))
    report = replace(report, redundant=cells, redundant_extras=extras)
    yield Found(report)
    yield Found(replace(report, needless=needless_variants(problem, solution)))


def _report_on_several_solutions(
    problem: Problem, report: Report, solver: IncrementalSolver, solutions: list[AnswerSet]
) -> Iterator[Found[Report]]:
    """Add what all solutions have in common, and then a clue that would help."""
    common = solver.common()
    report = _with_common_values(report, solver, common)
    yield Found(report)
    suggestion = suggest(problem, common, solutions)
    if suggestion:
        problem.adding([clue(suggestion.cell, suggestion.clue)]).refuse_faults()
    yield Found(replace(report, suggestion=suggestion))


def _with_common_values(report: Report, solver: IncrementalSolver, common: Mapping[Variable, bool]) -> Report:
    """Return the report with the cells and marks that are alike in all solutions, and with the marks that are not."""
    cells, marks = cells_and_marks(common)
    tokens = {cell: "#" if common[cell] else "." for cell in cells}
    return replace(
        report,
        common=tuple("".join(row) for row in report.puzzle.table(tokens, "?")),
        common_marks=tuple(mark for mark in marks if common[mark]),
        open_marks=tuple(sorted(solver.marks.keys() - common.keys())),
    )


def _spare_clues(problem: Problem, solution: AnswerSet) -> list[Item]:
    """Return each clue that could be erased by itself, and leave just one solution.

    If the rules read the clues, that may be another solution than this one.
    """
    clues = problem.clues
    if not windows.has_windows(problem):
        return Eraser(problem, clues).spare(solution)

    # A small window soon shows that most clues are needed. The others are suspects, for the whole grid to decide.
    suspects_by_tile = []
    for tile in windows.tiles(problem.puzzle, windows.TILE_SIDE):
        cells = set(tile)
        clues_in_tile = [item for item in clues if item.cell in cells]
        if clues_in_tile:
            eraser = windows.eraser_near(problem, solution, clues_in_tile, windows.MARGIN // 2)
            suspects_by_tile.append(eraser.spare(solution))
    whole_grid = Eraser(problem, list(chain.from_iterable(suspects_by_tile)))

    # Clues of different tiles lie far apart, so most can even be erased together.
    spare = []
    for one_of_each_tile in zip_longest(*suspects_by_tile):
        suspects = [item for item in one_of_each_tile if item is not None]
        spare += _spare_among(suspects, whole_grid, solution)
    return spare


def _spare_among(suspects: list[Item], eraser: Eraser, solution: AnswerSet) -> list[Item]:
    """Return the suspects that are spare. If they cannot all be erased together, each half is tried."""
    remaining = eraser.items.difference(suspects)
    if not eraser.queries.has_other_solution(remaining, solution, suspects):
        return suspects
    if len(suspects) == 1:
        return []
    return _spare_among(suspects[::2], eraser, solution) + _spare_among(suspects[1::2], eraser, solution)


def forced(problem: Problem) -> Iterator[TaskEvent[Report]]:
    """Report only the verdict, and what all solutions have in common. Refuse the puzzles that `check` refuses."""
    refuse_misleading_picture(problem)
    lines = []
    for event in _forced_from_the_cache(problem) or _forced_by_search(problem):
        if isinstance(event, str):
            lines.append(event)
        elif isinstance(event, Searched) and event.is_complete and len(lines) == 1:
            refuse_telling_region_names(problem, Solution.from_line(problem.puzzle, lines[0]).variables)
        yield event


def _forced_by_search(problem: Problem) -> Iterator[TaskEvent[Report]]:
    solver, solutions = yield from first_look(problem)
    if len(solutions) > 1:
        yield Found(_with_common_values(Report(problem.puzzle), solver, solver.common()))


def _forced_from_the_cache(problem: Problem) -> list[TaskEvent[Report]]:
    """Return the events of `forced` if a cached grounding quickly finds a solution, and else none."""
    with cached_query(problem) as query:
        if query:
            solutions = query.solutions(2, CACHE_BUDGET)
            if len(solutions) == 1:
                return [Solution.from_variables(problem.puzzle, solutions[0]).line, Searched(is_complete=True)]
            if len(solutions) == 2:
                common = query.solver.common(query.assumptions, CACHE_BUDGET)
                return [Counted(2), Found(_with_common_values(Report(problem.puzzle), query.solver, common))]
    return []


def vet(problem: Problem, key_lines: Sequence[KeyLine]) -> Iterator[TaskEvent[Report]]:
    """Report only whether the puzzle is sound, and its answer key. Refuse a puzzle that cannot be drawn."""
    puzzle = problem.puzzle
    refuse_misleading_picture(problem)
    lines = []
    for event in solve(problem, 2):
        if isinstance(event, str):
            lines.append(event)
        yield event
    report = Report(puzzle)
    if puzzle.has_answer:
        report = yield from check_answer(problem, report)
    if len(lines) == 1:
        solution = Solution.from_line(puzzle, lines[0])
        refuse_telling_region_names(problem, solution.variables)
        report = yield from with_answer_key(problem, report, solution, key_lines)
        yield Found(report)
        for name in needless_variants(problem, solution.variables):
            yield note(f"the puzzle does not need the variant {name}.")
    Illustrator(problem)({}, is_whole=False)
