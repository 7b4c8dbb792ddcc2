"""The task behind `profile`: it grounds one statement after another, each after those that it rests on."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from time import perf_counter
from typing import NamedTuple

from ..model.events import Added, Counted, Found, Searched, TaskEvent, progress
from ..model.findings import Cost, Profile
from ..rules.program.options import ProgramOptions, SpeedRules
from ..rules.program.program import Program, Translation
from ..rules.syntax.trees import Tree, as_part
from ..solver.grounding import Grounding, Rejected
from ..solver.problem import Problem
from ..solver.refusals import error_for

_OPTIONS = ProgramOptions(speed=SpeedRules.ADDED)

Step = Sequence[Translation]
"""A step is one statement, or several that rest on each other and so can only be grounded together."""


class _Measurement(NamedTuple):
    rules: int
    seconds: float


class _Depth(NamedTuple):
    """Statements are grounded in the order of this key. Those that rest on each other have the same."""

    is_constraint: bool
    number_below: int
    predicates_below: list[str]


class _Counter:
    """This counts ground statements. clingo calls its methods while it grounds."""

    def rule(self, *_: object) -> None:
        progress.count += 1

    weight_rule = rule
    heuristic = rule
    acyc_edge = rule
    external = rule


def profile(problem: Problem) -> Iterator[TaskEvent[Profile]]:
    """Report the ground rules and the time of each statement."""
    program = problem.program(_OPTIONS)
    steps = list(_steps(program))
    facts = "\n".join(problem.facts(_OPTIONS))
    try:
        grounding = Grounding(_in_parts(program, steps), facts, ["--warn=none"])
        grounding.observe(_Counter())
        for number, step in enumerate(steps):
            under_way = tuple(_cost(translation, 0, 0, finished=False) for translation in step)
            yield Found(Profile(under_way=under_way))
            yield Counted(0)
            whole = _measure(grounding, _step_name(number))
            for translation, share in zip(step, _shares(grounding, number, step), strict=True):
                yield Added(_cost(translation, round(whole.rules * share), whole.seconds * share))
    except Rejected as rejection:
        raise error_for(rejection, program) from None
    yield Found(Profile(under_way=()))
    yield Searched(is_complete=True)


def _in_parts(program: Program, steps: Sequence[Step]) -> list[Tree]:
    """Return the program with a `#program` part for each step, and one more for each statement of a longer step."""
    # The closing statements start with a fact for each hook that is changed.
    trees = list(program.closing[: len(program.selection.changes)])
    for translation in program.translations:
        if translation.statement.original.kind == "constant":
            trees += translation.trees
    for number, step in enumerate(steps):
        trees += as_part(_step_name(number), [tree for translation in step for tree in translation.trees])
        if len(step) > 1:
            for index, translation in enumerate(step):
                trees += as_part(_statement_name(number, index), translation.trees)
    return trees


def _step_name(number: int) -> str:
    return f"step{number}"


def _statement_name(number: int, index: int) -> str:
    return f"step{number}_{index}"


def _shares(grounding: Grounding, number: int, step: Step) -> list[float]:
    """Return each statement's share of a step that is grounded, by grounding it once more and alone."""
    if len(step) == 1:
        return [1.0]
    counts = [_measure(grounding, _statement_name(number, index)).rules for index in range(len(step))]
    total = sum(counts)
    if total == 0:
        return [1 / len(step)] * len(step)
    return [count / total for count in counts]


def _measure(grounding: Grounding, part: str) -> _Measurement:
    # Each call to clingo renews the atoms that stand for a `_`, whatever it grounds. That is no statement's cost.
    grounding.ground_part("nothing")
    renewed = progress.count
    progress.count = 0
    started = perf_counter()
    grounding.ground_part(part)
    seconds = perf_counter() - started
    rules = max(progress.count - renewed, 0)
    progress.count = 0
    return _Measurement(rules, seconds)


def _steps(program: Program) -> Iterator[Step]:
    """Yield the statements in an order in which they can be grounded."""

    def depth(translation: Translation) -> _Depth:
        below = program.dependencies.below(translation.statement.dependency.heads)
        return _Depth(not below, len(below), sorted(map(str, below)))

    translations = [
        translation for translation in program.translations if translation.statement.original.kind != "constant"
    ]
    for _, equally_deep in groupby(sorted(translations, key=depth), depth):
        group = list(equally_deep)
        heads = {head for translation in group for head in translation.statement.dependency.heads}
        looping = []
        for translation in group:
            if heads.isdisjoint(translation.statement.dependency.reads):
                yield [translation]
            else:
                looping.append(translation)
        if looping:
            yield looping


def _cost(translation: Translation, rules: int, seconds: float, *, finished: bool = True) -> Cost:
    parsed = translation.source.parsed
    statement = translation.statement.original
    return Cost(parsed.file.label, statement.line, rules, round(seconds, 6), parsed.text_of(statement), finished)
