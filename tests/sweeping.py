"""The sweep on puzzles so small that `count` would never get to it, and what any question must answer."""

from collections import Counter
from contextlib import contextmanager
from typing import NamedTuple

import pytest
from checker.turning import classes_of
from support import parts_of, run_here

from tapa_asp import Solution
from tapa_asp.counting import choosing, listing, narrowing
from tapa_asp.counting.question import Question
from tapa_asp.counting.searching import Search
from tapa_asp.counting.sweep.constraints import Constraints
from tapa_asp.counting.sweep.errors import RuledOut
from tapa_asp.counting.sweep.plan import Plan
from tapa_asp.counting.sweep.sweeping import Sweep
from tapa_asp.counting.sweep.swept import Swept
from tapa_asp.model.packed_solutions import PackedSolutions
from tapa_asp.model.results import Scope
from tapa_asp.running import tasks
from tapa_asp.solver.problem import Problem

# This rule changes no solution, but the sweep cannot follow it.
NO_SWEEP = "#edge (1,2) : black(1,1).\n"
BLACK = ("black", 2)
WHITE = ("white", 2)
MEMORY = 2**26
SAMPLE_SIZE = 5


def sweep_agrees(puzzle, solutions, random):
    """Assert that a sweep gives the count, the shares and the list. Return False if a rule rules the sweep out."""
    question = Question(Problem(puzzle))
    try:
        constraints = Constraints(question)
    except RuledOut:
        return False
    shares = Counter(variable for solution in solutions for variable in solution)
    layout = Search(question).layout
    common = [variable for variable in constraints.variables if solutions and shares[variable] in (0, len(solutions))]
    # A sweep must be right however many of the common variables it is told.
    chances_to_be_fixed = (0, 0.5, 1) if common else (0,)
    for chance in chances_to_be_fixed:
        fixed = {variable: shares[variable] > 0 for variable in common if random.random() < chance}
        counted = finished_sweep(constraints, fixed, keep_paths=False)
        swept = finished_sweep(constraints, fixed, keep_paths=True)
        assert counted.count() == swept.count() == len(solutions)
        assert +Counter(swept.shares) == shares
        listed = Counter()
        for rows in swept.all_rows(layout, random.choice((1, 7, 999))):
            listed.update(parts_of(Solution.from_line(puzzle, line)) for line in PackedSolutions(layout, rows))
        assert listed == Counter(solutions)
    return True


def finished_sweep(constraints, fixed, *, keep_paths):
    sweep = Sweep(Plan(constraints, fixed), MEMORY, keep_paths=keep_paths)
    sweep.finish()
    return Swept(sweep, fixed, MEMORY)


@contextmanager
def sweeping_early():
    """Let the sweep take over as soon as there is a third solution."""
    with pytest.MonkeyPatch.context() as patch:
        for module in (choosing, listing):
            patch.setattr(module, "BRIEF_SEARCH", 2)
        for module in (choosing, narrowing):
            patch.setattr(module, "LONGER_SEARCH", 2)
        patch.setattr(choosing.progress, "memory_limit", 300 * 2**20)
        yield


def number_in(solution, signature, puzzle):
    """Count the atoms of black/2, of white/2 or of the puzzle's one predicate of marks."""
    marks = sum(isinstance(variable, str) for variable in solution)
    shaded = len(solution) - marks
    return {BLACK: shaded, WHITE: len(puzzle.cells) - shaded}.get(signature, marks)


def random_scope(random, puzzle):
    """Return a scope, a predicate for --by or None, and a function that tests the scope's conditions."""
    cells = sorted(puzzle.cells)
    one, other = random.choices(cells, k=2)
    countable = [BLACK, WHITE, *puzzle.conventions.answers]
    conditions = {
        "black({},{})".format(*one): lambda solution: one in solution,
        "white({},{}), not black({},{})".format(*one, *other): lambda solution: solution.isdisjoint((one, other)),
        "black(R,C), black(R,C+1)": lambda solution: any({(r, c), (r, c + 1)} <= solution for r, c in cells),
        "#count { R,C : black(R,C) } >= 3": lambda solution: len(solution.intersection(cells)) >= 3,
    }
    where = random.sample(sorted(conditions), random.choice((0, 0, 1, 2)))
    ranked_by = random.choice(countable)
    most, fewest = random.choice(((None, None), (None, None), (ranked_by, None), (None, ranked_by)))
    scope = Scope(tuple(where), most, fewest, up_to_symmetry=random.random() < 0.6)
    by = random.choice([None, *countable])
    return scope, by, lambda solution: all(conditions[text](solution) for text in where)


class Expected(NamedTuple):
    """What is left of the solutions within a scope. Without --up-to-symmetry, each is a class of its own."""

    solutions: set
    classes: set
    optimum: int | None
    symmetries: int | None


def expected_within(scope, solutions, puzzle, number):
    optimum = None
    if scope.ranked_by and solutions:
        numbers = {solution: number(solution, scope.ranked_by, puzzle) for solution in solutions}
        optimum = max(numbers.values()) if scope.most else min(numbers.values())
        solutions = {solution for solution in solutions if numbers[solution] == optimum}
    if scope.up_to_symmetry:
        symmetries, classes = classes_of(solutions, puzzle)
        return Expected(solutions, classes, optimum, symmetries)
    return Expected(solutions, {frozenset([solution]) for solution in solutions}, optimum, None)


def assert_answers(puzzle, solutions, scope, by=None, holds=lambda solution: True, number=number_in):
    """Assert the count, the list and a sample, by sweep and by plain search. Return the methods that counted."""
    expected = expected_within(scope, set(filter(holds, solutions)), puzzle, number)
    class_of = {solution: members for members in expected.classes for solution in members}
    by_number = None
    if by:
        by_number = Counter(number(next(iter(members)), by, puzzle) for members in expected.classes)
    methods = set()
    for plain in (False, True):
        with sweeping_early():
            counted = run_here(tasks.Count(None, scope=scope, by=by), puzzle, plain=plain)
            if "is never true" in (counted.error or ""):
                named = [x for x in (by, scope.ranked_by) if x and "{}/{}".format(*x) in counted.error]
                assert not any(number(solution, named[0], puzzle) for solution in expected.solutions)
                continue
            listed = run_here(tasks.List(None, scope), puzzle, plain=plain)
            drawn = run_here(tasks.Sample(SAMPLE_SIZE, 1, scope=scope), puzzle, plain=plain)
        case = (scope, by, plain)
        for result in (counted, listed, drawn):
            assert (result.error, result.count, result.complete) == (None, len(expected.classes), True), case
            assert (result.optimum, result.symmetries) == (expected.optimum, expected.symmetries), case
        assert counted.by == by_number, case
        assert Counter(class_of[parts_of(x)] for x in listed.solutions) == Counter(expected.classes), case
        assert len(drawn.solutions) == (SAMPLE_SIZE if expected.solutions else 0), case
        assert all(parts_of(x) in expected.solutions for x in drawn.solutions), case
        methods.add(counted.method)
    return methods
