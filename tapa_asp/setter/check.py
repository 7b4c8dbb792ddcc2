"""The setter's report, as a task."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence

from ..model.board import cells_and_extras
from ..model.errors import InputError
from ..model.events import Event, Found, Noted
from ..model.marks import Part, cells_and_marks
from ..model.puzzle import Puzzle, Solution
from ..model.words import listed
from ..rules.files.vocabulary import show
from ..solver.problem import Problem
from ..solver.questions import Oracle
from ..solver.solving import solve
from ..solver.stream import KEPT_GRID_BUDGET, filled
from .erasing import Eraser, keeping
from .first_look import FirstLook
from .local_erasing import spare_clues
from .needless import needless_variants
from .rule_switches import WITH_PLACES, SwitchedRules
from .suggesting import suggest


def check(problem: Problem, key_rows: Sequence[int] = ()) -> Iterator[Event]:
    puzzle = problem.puzzle
    for row in key_rows:
        if not 1 <= row <= puzzle.rows:
            raise InputError(f"the answer key asks for row {row}. Expected rows from 1 to {puzzle.rows}.")
    look = FirstLook(problem)
    yield from look.events()
    oracle, walls = look.oracle, look.walls
    if puzzle.answer is not None or puzzle.answer_marks:
        yield from check_answer(problem, oracle)
    if not walls:
        conflict = Eraser(problem).clash()
        cells, extras = cells_and_extras(conflict)
        yield Found(conflict=cells, conflict_extras=extras)
        yield Found(conflict_rules=SwitchedRules(Problem(keeping(problem, conflict))).clashing_rules())
    elif len(walls) == 1:
        solution = Solution.from_parts(puzzle, walls[0])
        yield _common_parts(puzzle, oracle, oracle.spelt_out(walls[0]))
        yield Found(key=answer_key(solution, key_rows) if key_rows else None)
        cells, extras = cells_and_extras(spare_clues(problem, walls[0]))
        yield Found(redundant=cells, redundant_extras=extras)
        yield Found(needless=needless_variants(puzzle, walls[0]))
    else:
        yield _common_parts(puzzle, oracle, common := oracle.common())
        yield Found(suggestion=suggest(problem, common, walls))


def _common_parts(puzzle: Puzzle, oracle: Oracle, common: Mapping[Part, bool]) -> Found:
    tokens = {cell: "#" if common[cell] else "." for cell in cells_and_marks(common)[0]}
    return Found(
        common=tuple("".join(row) for row in puzzle.table(tokens, "?")),
        common_marks=cells_and_marks(part for part in common if common[part])[1],
        open_marks=tuple(sorted(oracle.marks.keys() - common.keys())),
    )


def forced(problem: Problem) -> Iterator[Event]:
    """Only the verdict, and what all solutions have in common."""
    events: list[Event] = []
    with filled(problem) as shared:
        if shared and (walls := shared.oracle.walls(2, shared.assumptions, KEPT_GRID_BUDGET)):
            if len(walls) == 1:
                events = [Solution.from_parts(problem.puzzle, walls[0]).line, Found(complete=True)]
            else:
                common = shared.oracle.common(shared.assumptions, KEPT_GRID_BUDGET)
                events = [Found(count=2), _common_parts(problem.puzzle, shared.oracle, common)]
    yield from events
    if not events:
        look = FirstLook(problem)
        yield from look.events()
        if len(look.walls) > 1:
            yield _common_parts(problem.puzzle, look.oracle, look.oracle.common())


def vet(problem: Problem, key_rows: Sequence[int]) -> Iterator[Event]:
    """Only whether it is sound, and its key."""
    puzzle, lines = problem.puzzle, []
    for event in solve(problem, 2):
        lines += [event] if isinstance(event, str) else []
        yield event
    if puzzle.answer is not None or puzzle.answer_marks:
        yield from check_answer(problem)
    if len(lines) == 1:
        solution = Solution.from_line(puzzle, lines[0])
        yield Found(key=answer_key(solution, key_rows) if key_rows else None)
        needless = needless_variants(puzzle, frozenset([*solution.shaded, *solution.marks]))
        yield from (Noted(f"it does not need the variant {name}.") for name in needless)


def check_answer(problem: Problem, oracle: Oracle | None = None) -> Iterator[Event]:
    """The verdict comes from the program that solves the puzzle. Only then are its faults looked for."""
    puzzle = problem.puzzle
    oracle = oracle or Oracle(problem.ground(), puzzle)
    answer: dict[Part, bool] = dict([*puzzle.answer_shading.items(), *puzzle.answer_marks.items()])
    has_marks = any(puzzle.answer_marks.values())
    if puzzle.conventions.answers and not has_marks:
        yield Noted(
            f"the answer has no {listed(map(show, puzzle.conventions.answers))}, so only its shading is checked."
        )
    absent: dict[Part, bool] = dict.fromkeys(oracle.marks if has_marks else (), False)
    if oracle.possible(oracle.assume(absent | answer)):
        yield Found(answer="right", faults=None)
    else:
        yield Found(answer="wrong")
        yield Found(faults=SwitchedRules(problem, WITH_PLACES).faults(answer, has_marks))


def check_progress(problem: Problem, names_faults: bool) -> Iterator[Event]:
    """For an answer that may be unfinished. Its faults are rules that it breaks whatever the open cells become."""
    puzzle = problem.puzzle
    oracle, known = Oracle(problem.ground(), puzzle), puzzle.answer_parts
    settled: dict[Part, bool] = dict([*puzzle.givens.items(), *known.items()])
    if oracle.possible(oracle.exactly(frozenset(part for part, holds in settled.items() if holds))):
        yield Found(answer="right")
    elif names_faults:
        is_open = oracle.possible(oracle.assume(known))
        white_clues = dict.fromkeys(() if "white_clues" in problem.rules.replaces else puzzle.clues, False)
        settled = dict([*white_clues.items(), *settled.items()])
        yield Found(faults=() if is_open else SwitchedRules(problem, WITH_PLACES).certain_faults(settled))


def answer_key(solution: Solution, rows: Sequence[int]) -> str:
    """The Puzzle Grand Prix convention: the last digit of each shaded run, and 0 for a row without one."""
    runs = (list(map(len, re.findall("#+", solution.rows[row - 1]))) or [0] for row in rows)
    return ",".join("".join(str(length % 10) for length in lengths) for lengths in runs)
