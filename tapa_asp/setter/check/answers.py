"""Judges the answer that came with a puzzle: whether it is right, and which rules it breaks."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from ...model.events import Found, TaskEvent, note
from ...model.marks import Signature, Variable
from ...model.phrases import listed
from ...model.puzzle import Puzzle
from ...model.reports import Report
from ...model.shapes import Drawing
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.problem import Problem
from ...solver.solving import drawing, names_to_draw, solver_for_solutions
from ..rule_switches import SWITCHABLE, WITH_PLACES, SwitchedRules


def check_answer(
    problem: Problem, report: Report, solver: IncrementalSolver | None = None
) -> Generator[TaskEvent[Report], None, Report]:
    """Add the verdict on a finished answer to the report, and return the new report.

    The verdict comes from the program that solves the puzzle. The slower search for the faults follows it.
    """
    puzzle = problem.puzzle
    if solver is None:
        solver = solver_for_solutions(problem)
    mark_kinds = puzzle.conventions.answers
    if mark_kinds and not _has_marks(puzzle):
        names = [name.replace("_", " ") for name, _ in mark_kinds]
        yield note(f"the answer has no {listed(names, joiner='or')} marks, so only its shading is checked.")
    if is_right(puzzle, solver):
        report = replace(report, answer="right")
    else:
        report = replace(report, answer="wrong")
        yield Found(report)
        faults = SwitchedRules(problem, WITH_PLACES).faults(_answer(puzzle), _has_marks(puzzle))
        report = replace(report, faults=faults)
    yield Found(report)
    return report


def is_right(puzzle: Puzzle, solver: IncrementalSolver) -> bool:
    """Return whether the puzzle's answer is a solution."""
    return solver.possible(solver.assume(_whole_answer(puzzle, solver)))


def _has_marks(puzzle: Puzzle) -> bool:
    return any(puzzle.answer_marks.values())


def _answer(puzzle: Puzzle) -> dict[Variable, bool]:
    """Return the value of every cell, and of each mark that is given or that the answer names."""
    return dict([*puzzle.answer_shading.items(), *puzzle.given_marks.items(), *puzzle.answer_variables.items()])


def _whole_answer(puzzle: Puzzle, solver: IncrementalSolver) -> dict[Variable, bool]:
    """Return the answer with all its other marks false. If no mark holds in it, they stay open."""
    values: dict[Variable, bool] = {}
    if _has_marks(puzzle):
        values = dict.fromkeys(solver.marks, False)
    values.update(_answer(puzzle))
    return values


def drawings(problem: Problem, shown: Sequence[Signature], solutions: Sequence[AnswerSet]) -> Iterator[Drawing]:
    """Draw these predicates under the stored answer, right or wrong, or else in each of these solutions."""
    options = SWITCHABLE._replace(reads=tuple(shown))
    names = names_to_draw(problem, options, shown)
    rules = SwitchedRules(problem, options)
    shown_atoms = {label: rules.grounding.atoms(*signature) for label, signature in names.items()}
    if problem.puzzle.has_answer:
        answers = [_whole_answer(problem.puzzle, rules)]
    else:
        answers = [rules.values_in(solution) for solution in solutions]
    for number, answer in enumerate(answers, 1):
        values = {variable: holds for variable, holds in answer.items() if variable in rules.literals}
        assumptions = rules.least_broken(rules.assume(values))
        for model in rules.grounding.models(1, assumptions):
            for label, atoms in shown_atoms.items():
                yield drawing(label, number, model, atoms)


def check_progress(problem: Problem, *, names_faults: bool) -> Iterator[Found[Report]]:
    """Judge an answer that may be unfinished. Its faults are rules that it breaks whatever the open cells become."""
    solver = solver_for_solutions(problem)
    known = problem.known_at_first
    true_variables = frozenset(variable for variable, holds in known.items() if holds)
    if solver.possible(solver.exactly(true_variables)):
        yield Found(Report(problem.puzzle, answer="right"))
        return
    if not names_faults:
        return
    if solver.possible(solver.assume(known)):
        yield Found(Report(problem.puzzle, faults=()))
    else:
        faults = SwitchedRules(problem, WITH_PLACES).certain_faults(known)
        yield Found(Report(problem.puzzle, faults=faults))
