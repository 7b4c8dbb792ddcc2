"""`test --coverage`, as a task: deletes each rule of a file in turn, and sees whether an example notices."""

from collections.abc import Iterator, Sequence

from ..model.errors import InputError
from ..model.events import Added, Event, Found
from ..model.findings import Spare
from ..model.puzzle import Puzzle
from ..rules.files.rule_file import RuleFile
from ..rules.program.member import Entry, Member
from ..rules.program.program import Program
from ..rules.program.rule_set import RuleSet
from ..rules.shortcuts import Shortcuts
from ..rules.vocabulary import BAD_INPUT, DRAWING, TRUE_ITEMS
from ..setter.check.answers import is_right
from ..setter.rule_switches import SWITCHABLE
from ..solver.problem import Problem

# No example can show what these say.
_UNSEEN = {*DRAWING, *TRUE_ITEMS, BAD_INPUT}
_UNSEEN_HOOKS = {"drawing", "true_item", "bad_input"}

Claim = tuple[Puzzle, bool | int]
"""An example: whether its answer is right, or its number of solutions."""


def cover(_: Problem, path: str, claims: Sequence[Claim]) -> Iterator[Event]:
    problems = [(Problem(puzzle, plain=True), expected) for puzzle, expected in claims]
    for tried, (member, entry) in enumerate(deletable(problems[0][0].program(SWITCHABLE), path), 1):
        if (span := member.outline.span(entry.statement)) and _all_hold(problems, member.file.without(*span)):
            yield Added(
                "uncovered", Spare(member.file.path, entry.statement.line, member.outline.text_of(entry.statement))
            )
        yield Found(tried=tried)
    yield Found(complete=True)


def deletable(program: Program, path: str) -> Iterator[tuple[Member, Entry]]:
    """Those of this file and of the user's files that it includes, but for any that serve only the unseen."""
    demands = (source.entry.flow for source in program.sources if source.rule is not None)
    seen = program.dependencies.below([*program.solution, *(x for flow in demands for x in (*flow.heads, *flow.reads))])
    unseen = program.dependencies.below(_UNSEEN) - seen
    for member in (x for x in program.members if x.variant and x.variant.main.path == path):
        for entry in member.entries if member.file.path == path or not member.file.shipped else ():
            statement, heads = entry.statement, set(entry.flow.heads)
            asks_for_unseen = heads == {("extend", 1)} and all(x.key in _UNSEEN_HOOKS for x in statement.atoms)
            is_unseen = asks_for_unseen or (heads and heads <= unseen)
            if statement.kind in ("rule", "edge") and not (statement.is_implied or is_unseen):
                yield member, entry


def _all_hold(problems: Sequence[tuple[Problem, bool | int]], edited: RuleFile) -> bool:
    known: dict[tuple[str, ...], Shortcuts] = {}
    try:
        for problem, expected in problems:
            if (paths := problem.puzzle.rule_files) not in known:
                known[paths] = Shortcuts(RuleSet(paths, edited=edited), plain=True)
            oracle = problem.by(known[paths]).oracle()
            found = is_right(problem.puzzle, oracle) if isinstance(expected, bool) else len(oracle.walls(expected + 1))
            if found != expected:
                return False
    except InputError:
        # The file cannot do without it.
        return False
    return True
