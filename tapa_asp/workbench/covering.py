"""The task behind `test --coverage`: it deletes each rule of a file in turn, and sees whether an example notices."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model.errors import InputError
from ..model.events import Found, Searched, TaskEvent
from ..model.findings import Coverage, Spare
from ..model.puzzle import Puzzle
from ..rules.files.rule_file import RuleFile
from ..rules.program.dependencies import Predicate
from ..rules.program.program import Program
from ..rules.program.program_file import ProgramFile, ProgramStatement
from ..rules.program.rule_set import RuleSet
from ..rules.shortcuts import Shortcuts
from ..rules.vocabulary import BAD_INPUT, DRAWING, TRUE_ITEMS
from ..setter.check.answers import is_right
from ..setter.rule_switches import SWITCHABLE
from ..solver.problem import Problem
from .inputs import nodes_of

# No example can show what these predicates say, nor that a file asks for their hooks.
_UNTESTABLE = {*DRAWING, *TRUE_ITEMS, BAD_INPUT}
_UNTESTABLE_HOOKS = {"drawing", "true_item", "bad_input"}

Claim = tuple[Puzzle, bool | int]
"""An example claims whether its answer is right, or else how many solutions it has."""


class _Example(NamedTuple):
    problem: Problem
    expected: bool | int

    def holds_under(self, shortcuts: Shortcuts) -> bool:
        solver = self.problem.with_shortcuts(shortcuts).solver()
        if isinstance(self.expected, bool):
            return is_right(self.problem.puzzle, solver) == self.expected
        return len(solver.solutions(self.expected + 1)) == self.expected


def cover(path: str, claims: Sequence[Claim]) -> Iterator[TaskEvent[Coverage]]:
    """Report each rule of the file at `path` without which all these claims still hold."""
    examples = [_Example(Problem(puzzle, plain=True), expected) for puzzle, expected in claims]
    program = examples[0].problem.program(SWITCHABLE)
    uncovered: tuple[Spare, ...] = ()
    for tried, (program_file, statement) in enumerate(deletable(program, path), 1):
        original = statement.original
        span = program_file.parsed.span(original)
        if span and _all_hold(examples, program_file.file.without(*span)):
            spare = Spare(program_file.file.path, original.line, program_file.parsed.text_of(original))
            uncovered = (*uncovered, spare)
        yield Found(Coverage(tried=tried, uncovered=uncovered))
    yield Searched(is_complete=True)


def deletable(program: Program, path: str) -> Iterator[tuple[ProgramFile, ProgramStatement]]:
    """Yield the rules that an example could need, of this file and of the user's files that it includes."""
    untestable = _untestable_predicates(program)
    for program_file in program.files:
        if program_file.variant is None or program_file.variant.main.path != path:
            continue
        if program_file.file.shipped and program_file.file.path != path:
            continue
        for statement in program_file.statements:
            if _is_testable(statement, untestable):
                yield program_file, statement


def _untestable_predicates(program: Program) -> set[Predicate]:
    """Return the predicates that serve only what no example can show."""
    testable = set(program.solution)
    for translation in program.translations:
        if translation.rule_number is not None:
            testable.update(nodes_of(translation))
    return program.dependencies.below(_UNTESTABLE) - program.dependencies.below(testable)


def _is_testable(statement: ProgramStatement, untestable: set[Predicate]) -> bool:
    original = statement.original
    heads = set(statement.dependency.heads)
    if original.kind not in ("rule", "edge") or original.is_implied:
        return False
    if heads == {("extend", 1)} and all(atom.key in _UNTESTABLE_HOOKS for atom in original.atoms):
        return False
    return not (heads and heads <= untestable)


def _all_hold(examples: Sequence[_Example], edited: RuleFile) -> bool:
    """Tell whether every example holds once this file takes the place of the one at its path."""
    loaded: dict[tuple[str, ...], Shortcuts] = {}
    try:
        for example in examples:
            paths = example.problem.puzzle.rule_files
            if paths not in loaded:
                loaded[paths] = Shortcuts(RuleSet(paths, edited=edited), plain=True)
            if not example.holds_under(loaded[paths]):
                return False
    except InputError:
        # The file is not even valid without the rule.
        return False
    return True
