"""Someone's answer: whether it is right, and which rules it breaks."""

from collections.abc import Iterator, Sequence

from ...model.events import Event, Found, note
from ...model.marks import Signature, Variable
from ...model.phrases import listed
from ...model.puzzle import Puzzle
from ...rules.vocabulary import show
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.problem import Problem
from ...solver.solving import drawing, names_to_draw
from ..rule_switches import SWITCHABLE, WITH_PLACES, SwitchedRules


def check_answer(problem: Problem, solver: IncrementalSolver | None = None) -> Iterator[Event]:
    """The verdict comes from the program that solves the puzzle. Only then are its faults looked for."""
    puzzle, solver = problem.puzzle, solver or problem.solver()
    has_marks, wanted = any(puzzle.answer_marks.values()), puzzle.conventions.answers
    if wanted and not has_marks:
        yield note(f"the answer has no {listed(map(show, wanted))}, so only its shading is checked.")
    if is_right(puzzle, solver):
        yield Found(answer="right")
    else:
        yield Found(answer="wrong")
        yield Found(faults=SwitchedRules(problem, WITH_PLACES).faults(_answer(puzzle), has_marks))


def is_right(puzzle: Puzzle, solver: IncrementalSolver) -> bool:
    return solver.possible(solver.assume(_whole_answer(puzzle, solver)))


def _answer(puzzle: Puzzle) -> dict[Variable, bool]:
    return dict([*puzzle.answer_shading.items(), *puzzle.answer_variables.items()])


def _whole_answer(puzzle: Puzzle, solver: IncrementalSolver) -> dict[Variable, bool]:
    absent: dict[Variable, bool] = dict.fromkeys(solver.marks if any(puzzle.answer_marks.values()) else (), False)
    return absent | _answer(puzzle)


def drawings(problem: Problem, shown: Sequence[Signature], walls: Sequence[AnswerSet]) -> Iterator[Event]:
    """Of these predicates under the stored answer, right or wrong, or else in each of these solutions."""
    puzzle, program_options = problem.puzzle, SWITCHABLE._replace(reads=tuple(shown))
    names, rules = names_to_draw(problem, program_options, shown), SwitchedRules(problem, program_options)
    atoms = {label: rules.grounding.atoms(*signature) for label, signature in names.items()}
    answers = [_whole_answer(puzzle, rules)] if puzzle.has_answer else list(map(rules.values_in, walls))
    for number, answer in enumerate(answers, 1):
        fixed = rules.assume({part: holds for part, holds in answer.items() if part in rules.literals})
        for model in rules.grounding.models(1, rules.least_broken(fixed)):
            yield from [drawing(label, number, model, found) for label, found in atoms.items()]


def check_progress(problem: Problem, names_faults: bool = False) -> Iterator[Event]:
    """For an answer that may be unfinished. Its faults are rules that it breaks whatever the open cells become."""
    solver, known = problem.solver(), problem.known_at_first
    if solver.possible(solver.exactly(frozenset(part for part, holds in known.items() if holds))):
        yield Found(answer="right")
    elif names_faults:
        is_open = solver.possible(solver.assume(known))
        yield Found(faults=() if is_open else SwitchedRules(problem, WITH_PLACES).certain_faults(known))
