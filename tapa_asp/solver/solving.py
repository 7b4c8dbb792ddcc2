"""The task behind `tapa solve`, and the steps of it that other tasks share."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from time import perf_counter

from ..model.board import cell_name
from ..model.errors import InputError
from ..model.events import Event, Measured, Searched, note
from ..model.marks import Signature
from ..model.messages import did_you_mean
from ..model.puzzle import Solution, SolutionLine
from ..model.results import Statistics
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
from .problem import Problem
from .symbols import Term

# So many clues that cannot be placed are enough to show what is wrong.
_MOST_CLUES_NAMED = 10
# Times are given to the microsecond.
_SECONDS_DIGITS = 6
# A variant that changes one of these hooks has its own idea of what a lone ? means.
_HOOKS_FOR_MEANING = {"means", "means_alone", "met"}


def solve(
    problem: Problem,
    limit: int | None,
    shown: Sequence[Signature] = (),
    *,
    stats: bool = False,
    budget: int | None = None,
) -> Iterator[Event]:
    """Yield up to `limit` solutions, each after its drawings of the predicates `shown`.

    After `budget` conflicts, the search raises OverBudget.
    """
    may_use_the_cache = limit != 1 and not shown and not stats
    if may_use_the_cache:
        only_solution = _only_solution_from_the_cache(problem)
        if only_solution:
            yield only_solution
            yield Searched(is_complete=True)
            return

    if shown:
        options = ProgramOptions(reads=tuple(shown))
        names = names_to_draw(problem, options, shown)
        grounding = problem.ground(options)
    else:
        names = {}
        grounding = ground_for_solutions(problem)
    yield from problem.new_warnings()

    shown_atoms = {label: grounding.atoms(*signature) for label, signature in names.items()}
    decoder = LineDecoder(problem.puzzle)
    started = perf_counter()
    count = 0
    for model in grounding.models(limit, budget=budget):
        count += 1
        for label, atoms in shown_atoms.items():
            yield drawing(label, count, model, atoms)
        yield decoder.line(model)
    yield Searched(is_complete=grounding.exhausted)

    if stats:
        figures = statistics(problem, grounding, started)
        # Only a count finds out whether the ground program has a sweep.
        del figures["shortcuts"][Shortcut.SWEEP]
        yield Measured(figures)
    if count == 0:
        yield from no_solution_notes(problem, grounding)


def _only_solution_from_the_cache(problem: Problem) -> SolutionLine | None:
    """Return the solution if a cached grounding quickly shows that there is just one, and else None."""
    with cached_query(problem) as query:
        if query:
            decoder = LineDecoder(problem.puzzle)
            models = query.solver.grounding.models(2, query.assumptions, CACHE_BUDGET)
            lines = [decoder.line(model) for model in models]
            if len(lines) == 1:
                return lines[0]
    return None


def solver_for_solutions(problem: Problem) -> IncrementalSolver:
    """Ground the puzzle in the quickest way, for questions that read only its cells and marks."""
    return IncrementalSolver(ground_for_solutions(problem), problem.puzzle)


def first_look(problem: Problem) -> Generator[Event, None, tuple[IncrementalSolver, list[AnswerSet]]]:
    """Report up to two solutions, as the setter's tools do first. Return them, with the solver for more questions."""
    solver = solver_for_solutions(problem)
    yield from problem.new_warnings()
    solutions = solver.solutions(2)
    for solution in solutions:
        yield Solution.from_variables(problem.puzzle, solution).line
    yield Searched(is_complete=solver.grounding.exhausted)
    if not solutions:
        yield from no_solution_notes(problem, solver.grounding)
    return solver, solutions


def statistics(problem: Problem, grounding: Grounding, started: float) -> Statistics:
    """Return the figures for --stats. The search began at the time `started`."""
    solve_seconds = perf_counter() - started
    counts = grounding.statistics()
    return Statistics(
        atoms=counts["atoms"],
        rules=counts["rules"],
        choices=counts["choices"],
        conflicts=counts["conflicts"],
        rules_seconds=round(problem.stage_seconds["rules"], _SECONDS_DIGITS),
        translate_seconds=round(problem.stage_seconds["translate"], _SECONDS_DIGITS),
        ground_seconds=round(problem.stage_seconds["ground"], _SECONDS_DIGITS),
        solve_seconds=round(solve_seconds, _SECONDS_DIGITS),
        shortcuts=problem.shortcuts.report(),
    )


# Why there is no solution.


def no_solution_notes(problem: Problem, grounding: Grounding) -> Iterator[Event]:
    """Yield a note on each cause of having no solution that shows without a search."""
    clues = problem.puzzle.clues
    if "clues" not in problem.rules.replaces:
        if is_solved_with_clauses(problem):
            # That grounding takes every clue to be met.
            grounding = problem.ground()
        can_be_met = grounding.atoms("met", 2)
        impossible = sorted(clues.keys() - can_be_met.keys())
        for cell in impossible[:_MOST_CLUES_NAMED]:
            yield note(f"the clue {clues[cell]} in {cell_name(cell)} cannot be placed there.")
    if "?" in clues.values() and problem.rules.changes.isdisjoint(_HOOKS_FOR_MEANING):
        for name in _variants_that_extend("means_alone"):
            yield note(f"a lone ? is never 0 here. If it may be, as on puzz.link, add the variant {name}.")


def _variants_that_extend(hook: str) -> Iterator[str]:
    """Yield the name of each built-in variant that changes this hook."""
    for path in rule_files_in(BUILT_IN_FOLDER):
        file = load_rule_file(path)
        # A look at the text spares most files the parsing.
        if hook in file.code.text and hook in Variant([file]).changes:
            yield file.name


# The drawings of --show.


def names_to_draw(problem: Problem, options: ProgramOptions, shown: Sequence[Signature]) -> dict[str, Signature]:
    """Return the label of each drawing, with its predicate as the program names it.

    If several variants each have a helper of the name, each gets a drawing.
    """
    names = {}
    for signature in shown:
        program = problem.program(options)
        owners = program.names_for(signature)
        if not owners:
            hint = did_you_mean(show(signature), program.known_predicates)
            raise InputError(f"no active rule defines the predicate {show(signature)}.{hint}")
        _, arity = signature
        for name, variant in owners.items():
            label = show(signature)
            if len(owners) > 1:
                label += f" of {variant}"
            names[label] = (name, arity)
    return names


def drawing(label: str, solution_number: int, model: Model, atoms: Mapping[tuple[Term, ...], int]) -> Drawing:
    """Return a drawing of those atoms that are true in the model."""
    return Drawing(label, solution_number, sorted(model.true_among(atoms), key=_numbers_before_texts))


def _numbers_before_texts(arguments: tuple[object, ...]) -> list[tuple[bool, int, str]]:
    """Return a key that sorts atoms whose arguments are of mixed types."""
    key = []
    for argument in arguments:
        if isinstance(argument, int):
            key.append((False, argument, ""))
        else:
            key.append((True, 0, str(argument)))
    return key
