"""The setter's report, as a task."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..model.errors import InputError
from ..model.events import Event, Finding
from ..model.puzzle import Solution
from ..solver.problem import Problem
from ..solver.solving import no_solution_notes
from .erasing import Eraser, keeping
from .questions import Oracle
from .rule_switches import SWITCHABLE, SwitchedRules
from .suggesting import suggest


def check(problem: Problem, key_rows: Sequence[int] = ()) -> Iterator[Event]:
    puzzle = problem.puzzle
    for row in key_rows:
        if not 1 <= row <= puzzle.rows:
            raise InputError(f"the answer key asks for row {row}. Expected rows from 1 to {puzzle.rows}.")
    oracle = Oracle(problem.ground(), puzzle)
    yield from problem.new_warnings()
    walls = oracle.walls(2)
    solutions = [Solution.from_shaded(puzzle, wall) for wall in walls]
    yield from map(str, solutions)
    yield Finding("complete", oracle.solver.exhausted)
    if puzzle.answer is not None:
        yield from check_answer(problem, solutions)
    if not walls:
        yield from no_solution_notes(problem, oracle.solver)
        conflict = Eraser(problem).clash()
        yield Finding("conflict", tuple(conflict))
        yield Finding("conflict_rules", SwitchedRules(Problem(keeping(puzzle, conflict))).clashing_rules())
    elif len(walls) == 1:
        yield Finding("common", solutions[0].rows)
        yield Finding("key", answer_key(solutions[0], key_rows) if key_rows else None)
        yield Finding("redundant", tuple(Eraser(problem).spare_clues(walls[0])))
    else:
        common = oracle.common()
        marks = {cell: "#" if shaded else "." for cell, shaded in common.items()}
        yield Finding("common", tuple("".join(row) for row in puzzle.table(marks, "?")))
        yield Finding("suggestion", suggest(problem, common, walls))


def check_answer(problem: Problem, solutions: Sequence[Solution] = ()) -> Iterator[Event]:
    shading = problem.puzzle.answer_shading
    known = any(solution.shading == shading for solution in solutions)
    faults = () if known else SwitchedRules(problem, SWITCHABLE._replace(with_places=True)).faults(shading)
    yield Finding("answer", "wrong" if faults else "right")
    yield Finding("faults", faults or None)


def answer_key(solution: Solution, rows: Sequence[int]) -> str:
    """The Puzzle Grand Prix convention: the last digit of each shaded run, and 0 for a row without one."""
    runs = ([len(run) for run in solution.rows[row - 1].split(".") if run] or [0] for row in rows)
    return ",".join("".join(str(length % 10) for length in lengths) for lengths in runs)
