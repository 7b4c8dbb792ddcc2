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
from ..rules.program.options import ProgramOptions
from ..rules.program.variant import Variant
from ..rules.shortcuts import Shortcut
from ..rules.vocabulary import show
from .clues.adding import ground_for_solutions, is_solved_with_clauses
from .clues.cache import CACHE_BUDGET, cached_query
from .decoding import LineDecoder
from .grounding import Grounding
from .incremental import AnswerSet, IncrementalSolver
from .models import Model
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
    program_options = ProgramOptions(reads=tuple(shown)) if shown else SOLVING
    names = names_to_draw(problem, program_options, shown)
    grounding = problem.ground(program_options) if shown else ground_for_solutions(problem)
    yield from problem.new_warnings()
    atoms = {label: grounding.atoms(*signature) for label, signature in names.items()}
    decode = LineDecoder(problem.puzzle).line
    started, found = perf_counter(), 0
    for found, model in enumerate(grounding.models(limit, budget=budget), 1):
        for label in atoms:
            yield drawing(label, found, model, atoms[label])
        yield decode(model)
    yield Found(complete=grounding.exhausted)
    if stats:
        figures = statistics(problem, grounding, started)
        # Only a count finds out whether the ground program has a sweep.
        del figures["shortcuts"][Shortcut.SWEEP]
        yield Found(stats=figures)
    yield from () if found else no_solution_notes(problem, grounding)


def _only_solution(problem: Problem) -> str | None:
    """If a kept grid quickly shows that there is just one."""
    with cached_query(problem) as query:
        if query:
            models = query.solver.grounding.models(2, query.assumptions, CACHE_BUDGET)
            lines = list(map(LineDecoder(problem.puzzle).line, models))
            return lines[0] if len(lines) == 1 else None
    return None


def first_look(problem: Problem) -> Generator[Event, None, tuple[IncrementalSolver, list[AnswerSet]]]:
    """How the setter's tools begin: with two solutions, if there are so many."""
    solver = IncrementalSolver(ground_for_solutions(problem), problem.puzzle)
    yield from problem.new_warnings()
    walls = solver.solutions(2)
    yield from (Solution.from_variables(problem.puzzle, wall).line for wall in walls)
    yield Found(complete=solver.grounding.exhausted)
    yield from () if walls else no_solution_notes(problem, solver.grounding)
    return solver, walls


def statistics(problem: Problem, grounding: Grounding, started: float) -> dict[str, Any]:
    seconds = {**problem.stage_seconds, "solve": perf_counter() - started}
    figures = {f"{stage}_seconds": round(value, 6) for stage, value in seconds.items()}
    return {**grounding.statistics(), **figures, "shortcuts": problem.shortcuts.report()}


def no_solution_notes(problem: Problem, grounding: Grounding) -> Iterator[Event]:
    puzzle = problem.puzzle
    if "clues" not in problem.rules.replaces:
        can_be_met = (problem.ground() if is_solved_with_clauses(problem) else grounding).atoms("met", 2)
        for cell in sorted(puzzle.clues.keys() - can_be_met.keys())[:10]:
            yield note(f"the clue {puzzle.clues[cell]} in {cell_name(cell)} cannot be placed there.")
    if "?" in puzzle.clues.values() and not problem.rules.changes & {"means", "means_alone", "met"}:
        for name in _variants_that_extend("means_alone"):
            yield note(f"a lone ? is never 0 here. If it may be, as on puzz.link, add the variant {name}.")


def _variants_that_extend(hook: str) -> list[str]:
    files = map(load_rule_file, rule_files_in(BUILT_IN_FOLDER))
    return [file.name for file in files if hook in file.code.text and hook in Variant([file]).changes]


def drawing(label: str, number: int, model: Model, atoms: Mapping[tuple[Any, ...], int]) -> Added:
    return Added("drawings", Drawing(label, number, sorted(model.true_among(atoms), key=_order)))


def names_to_draw(
    problem: Problem, program_options: ProgramOptions, shown: Sequence[Signature]
) -> dict[str, Signature]:
    names = {}
    for signature in shown:
        program = problem.program(program_options)
        found = program.names_for(signature)
        if not found:
            hint = did_you_mean(show(signature), program.known_predicates)
            raise InputError(f"no active rule defines the predicate {show(signature)}.{hint}")
        for name, variant in found.items():
            names[show(signature) + (f" of {variant}" if len(found) > 1 else "")] = name, signature[1]
    return names


def _order(arguments: tuple[object, ...]) -> list[tuple[int, str]]:
    return [(argument, "") if isinstance(argument, int) else (2**31, str(argument)) for argument in arguments]
