"""Someone's answer: whether it is right, and which rules it breaks."""

from collections.abc import Iterator, Sequence

from ...model.events import Event, Found, note
from ...model.marks import Part, Signature
from ...model.puzzle import Puzzle
from ...model.words import listed
from ...rules.vocabulary import show
from ...solver.oracle import Oracle, Wall
from ...solver.problem import Problem
from ...solver.solving import drawing, names_to_draw
from ..rule_switches import SWITCHABLE, WITH_PLACES, SwitchedRules


def check_answer(problem: Problem, oracle: Oracle | None = None) -> Iterator[Event]:
    """The verdict comes from the program that solves the puzzle. Only then are its faults looked for."""
    puzzle, oracle = problem.puzzle, oracle or problem.oracle()
    has_marks, wanted = any(puzzle.answer_marks.values()), puzzle.conventions.answers
    if wanted and not has_marks:
        yield note(f"the answer has no {listed(map(show, wanted))}, so only its shading is checked.")
    if is_right(puzzle, oracle):
        yield Found(answer="right")
    else:
        yield Found(answer="wrong")
        yield Found(faults=SwitchedRules(problem, WITH_PLACES).faults(_answer(puzzle), has_marks))


def is_right(puzzle: Puzzle, oracle: Oracle) -> bool:
    return oracle.possible(oracle.assume(_whole_answer(puzzle, oracle)))


def _answer(puzzle: Puzzle) -> dict[Part, bool]:
    return dict([*puzzle.answer_shading.items(), *puzzle.answer_parts.items()])


def _whole_answer(puzzle: Puzzle, oracle: Oracle) -> dict[Part, bool]:
    absent: dict[Part, bool] = dict.fromkeys(oracle.marks if any(puzzle.answer_marks.values()) else (), False)
    return absent | _answer(puzzle)


def drawings(problem: Problem, shown: Sequence[Signature], walls: Sequence[Wall]) -> Iterator[Event]:
    """Of these predicates under the stored answer, right or wrong, or else in each of these solutions."""
    puzzle, purpose = problem.puzzle, SWITCHABLE._replace(reads=tuple(shown))
    names, rules = names_to_draw(problem, purpose, shown), SwitchedRules(problem, purpose)
    atoms = {label: rules.solver.atoms(*signature) for label, signature in names.items()}
    answers = [_whole_answer(puzzle, rules)] if puzzle.has_answer else list(map(rules.spelt_out, walls))
    for number, answer in enumerate(answers, 1):
        fixed = rules.assume({part: holds for part, holds in answer.items() if part in rules.literals})
        for model in rules.solver.models(1, rules.least_broken(fixed)):
            yield from [drawing(label, number, model, found) for label, found in atoms.items()]


def check_progress(problem: Problem, names_faults: bool = False) -> Iterator[Event]:
    """For an answer that may be unfinished. Its faults are rules that it breaks whatever the open cells become."""
    oracle, known = problem.oracle(), problem.known_at_first
    if oracle.possible(oracle.exactly(frozenset(part for part, holds in known.items() if holds))):
        yield Found(answer="right")
    elif names_faults:
        is_open = oracle.possible(oracle.assume(known))
        yield Found(faults=() if is_open else SwitchedRules(problem, WITH_PLACES).certain_faults(known))
