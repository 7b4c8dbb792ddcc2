"""Solving, as a task."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from time import perf_counter
from typing import Any

from ..model.board import cell_name
from ..model.errors import InputError
from ..model.events import Added, Event, Found, note
from ..model.marks import Signature
from ..model.messages import did_you_mean
from ..model.puzzle import Solution
from ..model.shapes import Drawing
from ..rules.files.catalog import BUILT_IN_FOLDER
from ..rules.files.rule_file import load_rule_file, rule_files_in
from ..rules.program.selection import Purpose
from ..rules.program.variant import Variant
from ..rules.shortcuts import Shortcut
from ..rules.vocabulary import show
from . import engine
from .clues.kept_grids import KEPT_GRID_BUDGET, filled
from .clues.stamping import grounded, is_stamped
from .decoding import LineDecoder
from .oracle import Oracle, Wall
from .problem import SOLVING, Problem


def solve(
    problem: Problem,
    limit: int | None,
    shown: Sequence[Signature] = (),
    stats: bool = False,
    budget: int | None = None,
) -> Iterator[Event]:
    if limit != 1 and not (shown or stats) and (line := _only_solution(problem)):
        yield from (line, Found(complete=True))
        return
    purpose = Purpose(reads=tuple(shown)) if shown else SOLVING
    names = names_to_draw(problem, purpose, shown)
    solver = problem.ground(purpose) if shown else grounded(problem)
    yield from problem.new_warnings()
    atoms = {label: solver.atoms(*signature) for label, signature in names.items()}
    decode = LineDecoder(problem.puzzle).line
    started, found = perf_counter(), 0
    for found, model in enumerate(solver.models(limit, budget=budget), 1):
        for label in atoms:
            yield drawing(label, found, model, atoms[label])
        yield decode(model)
    yield Found(complete=solver.exhausted)
    if stats:
        figures = statistics(problem, solver, started)
        # Only a count finds out whether the ground program has a sweep.
        del figures["shortcuts"][Shortcut.SWEEP]
        yield Found(stats=figures)
    yield from () if found else no_solution_notes(problem, solver)


def _only_solution(problem: Problem) -> str | None:
    """If a kept grid quickly shows that there is just one."""
    with filled(problem) as trial:
        if trial:
            models = trial.oracle.solver.models(2, trial.assumptions, KEPT_GRID_BUDGET)
            lines = list(map(LineDecoder(problem.puzzle).line, models))
            return lines[0] if len(lines) == 1 else None
    return None


def first_look(problem: Problem) -> Generator[Event, None, tuple[Oracle, list[Wall]]]:
    """How the setter's tools begin: with two solutions, if there are so many."""
    oracle = Oracle(grounded(problem), problem.puzzle)
    yield from problem.new_warnings()
    walls = oracle.walls(2)
    yield from (Solution.from_parts(problem.puzzle, wall).line for wall in walls)
    yield Found(complete=oracle.solver.exhausted)
    yield from () if walls else no_solution_notes(problem, oracle.solver)
    return oracle, walls


def statistics(problem: Problem, solver: engine.Solver, started: float) -> dict[str, Any]:
    seconds = {**problem.stage_seconds, "solve": perf_counter() - started}
    figures = {f"{stage}_seconds": round(value, 6) for stage, value in seconds.items()}
    return {**solver.statistics(), **figures, "shortcuts": problem.shortcuts.report()}


def no_solution_notes(problem: Problem, solver: engine.Solver) -> Iterator[Event]:
    puzzle = problem.puzzle
    if "clues" not in problem.rules.replaces:
        can_be_met = (problem.ground() if is_stamped(problem) else solver).atoms("met", 2)
        for cell in sorted(puzzle.clues.keys() - can_be_met.keys())[:10]:
            yield note(f"the clue {puzzle.clues[cell]} in {cell_name(cell)} cannot be placed there.")
    if "?" in puzzle.clues.values() and not problem.rules.changes & {"means", "means_alone", "met"}:
        for name in _variants_that_extend("means_alone"):
            yield note(f"a lone ? is never 0 here. If it may be, as on puzz.link, add the variant {name}.")


def _variants_that_extend(hook: str) -> list[str]:
    files = map(load_rule_file, rule_files_in(BUILT_IN_FOLDER))
    return [file.name for file in files if hook in file.code.text and hook in Variant([file]).changes]


def drawing(label: str, number: int, model: engine.Model, atoms: Mapping[tuple[Any, ...], int]) -> Added:
    return Added("drawings", Drawing(label, number, sorted(model.true_among(atoms), key=_order)))


def names_to_draw(problem: Problem, purpose: Purpose, shown: Sequence[Signature]) -> dict[str, Signature]:
    names = {}
    for signature in shown:
        program = problem.program(purpose)
        found = program.names_for(signature)
        if not found:
            hint = did_you_mean(show(signature), program.known_predicates)
            raise InputError(f"no active rule defines the predicate {show(signature)}.{hint}")
        for name, variant in found.items():
            names[show(signature) + (f" of {variant}" if len(found) > 1 else "")] = name, signature[1]
    return names


def _order(arguments: tuple[object, ...]) -> list[tuple[int, str]]:
    return [(argument, "") if isinstance(argument, int) else (2**31, str(argument)) for argument in arguments]
