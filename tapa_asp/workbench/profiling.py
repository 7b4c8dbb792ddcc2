"""`profile`, as a task: grounds one statement after another, each after those that it rests on."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from time import perf_counter

from ..model.events import Added, Event, Found, progress
from ..model.findings import Cost
from ..rules.program.program import Program, Source
from ..rules.program.selection import Purpose
from ..rules.syntax.trees import as_part
from ..solver import engine
from ..solver.problem import Problem, error_for


class _Counter:
    """clingo calls these while it grounds."""

    def rule(self, *_: object) -> None:
        progress.count += 1

    weight_rule = heuristic = acyc_edge = external = rule


def profile(problem: Problem) -> Iterator[Event]:
    program = problem.program(purpose := Purpose(speed="added"))
    steps = list(_steps(program))
    trees = [*program.closing[: len(program.selection.changes)]]
    trees += [tree for x in program.sources if x.entry.statement.kind == "constant" for tree in x.trees]
    for number, step in enumerate(steps):
        trees += as_part(f"step{number}", [tree for source in step for tree in source.trees])
        for index, source in enumerate(step if len(step) > 1 else ()):
            trees += as_part(f"step{number}_{index}", source.trees)
    try:
        solver = engine.Solver(trees, "\n".join(problem.facts(purpose)), ["--warn=none"])
        solver.observe(_Counter())
        for number, step in enumerate(steps):
            yield Found(under_way=tuple(_cost(source, 0, 0, finished=False) for source in step), count=0)
            rules, seconds = _measured(solver, f"step{number}")
            # Statements in a loop can only be grounded together. Once more and alone, each shows its share.
            shares = [_measured(solver, f"step{number}_{i}")[0] for i in range(len(step))] if len(step) > 1 else [1]
            for source, share in zip(step, shares, strict=True):
                part = share / sum(shares) if any(shares) else 1 / len(step)
                yield Added("costs", _cost(source, round(rules * part), seconds * part))
    except engine.Rejected as rejection:
        raise error_for(rejection, program) from None
    yield Found(under_way=(), complete=True)


def _measured(solver: engine.Solver, part: str) -> tuple[int, float]:
    # Each call to clingo renews the atoms that stand for a `_`, whatever it grounds. That is no statement's cost.
    solver.ground_part("nothing")
    renewed, progress.count, started = progress.count, 0, perf_counter()
    solver.ground_part(part)
    rules, progress.count = max(progress.count - renewed, 0), 0
    return rules, perf_counter() - started


def _steps(program: Program) -> Iterator[Sequence[Source]]:
    def depth(source: Source) -> tuple[bool, int, list[str]]:
        """Statements that rest on each other have the same."""
        below = program.dependencies.below(source.entry.flow.heads)
        return not below, len(below), sorted(map(str, below))

    sources = (source for source in program.sources if source.entry.statement.kind != "constant")
    for _, alike in groupby(sorted(sources, key=depth), depth):
        group = list(alike)
        heads = {head for source in group for head in source.entry.flow.heads}
        looping = [source for source in group if not heads.isdisjoint(source.entry.flow.reads)]
        yield from ([source] for source in group if heads.isdisjoint(source.entry.flow.reads))
        yield from [looping] if looping else ()


def _cost(source: Source, rules: int, seconds: float, finished: bool = True) -> Cost:
    outline, statement = source.member.outline, source.entry.statement
    return Cost(outline.file.label, statement.line, rules, round(seconds, 6), outline.text_of(statement), finished)
