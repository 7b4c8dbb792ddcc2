"""Someone's answer: whether it is right, and which rules it breaks."""

from collections.abc import Iterator

from ...model.events import Event, Found, note
from ...model.marks import Part
from ...model.words import listed
from ...rules.vocabulary import show
from ...solver.oracle import Oracle
from ...solver.problem import Problem
from ..rule_switches import WITH_PLACES, SwitchedRules


def check_answer(problem: Problem, oracle: Oracle | None = None) -> Iterator[Event]:
    """The verdict comes from the program that solves the puzzle. Only then are its faults looked for."""
    puzzle, oracle = problem.puzzle, oracle or problem.oracle()
    answer: dict[Part, bool] = dict([*puzzle.answer_shading.items(), *puzzle.answer_parts.items()])
    has_marks, wanted = any(puzzle.answer_marks.values()), puzzle.conventions.answers
    if wanted and not has_marks:
        yield note(f"the answer has no {listed(map(show, wanted))}, so only its shading is checked.")
    absent: dict[Part, bool] = dict.fromkeys(oracle.marks if has_marks else (), False)
    if oracle.possible(oracle.assume(absent | answer)):
        yield Found(answer="right")
    else:
        yield Found(answer="wrong")
        yield Found(faults=SwitchedRules(problem, WITH_PLACES).faults(answer, has_marks))


def check_progress(problem: Problem, names_faults: bool = False) -> Iterator[Event]:
    """For an answer that may be unfinished. Its faults are rules that it breaks whatever the open cells become."""
    oracle, known = problem.oracle(), problem.known_at_first
    if oracle.possible(oracle.exactly(frozenset(part for part, holds in known.items() if holds))):
        yield Found(answer="right")
    elif names_faults:
        is_open = oracle.possible(oracle.assume(known))
        yield Found(faults=() if is_open else SwitchedRules(problem, WITH_PLACES).certain_faults(known))
