"""The sweep on puzzles so small that `count` would never get to it, and what any question must answer."""

from collections import Counter
from contextlib import contextmanager

import pytest
from checker.turning import classes_of
from support import parts_of, run_here

from tapa_asp import Solution
from tapa_asp.counting import choosing, listing, narrowing
from tapa_asp.counting.question import Question
from tapa_asp.counting.searching import Search
from tapa_asp.counting.sweep.constraints import Constraints, RuledOut
from tapa_asp.counting.sweep.plan import Plan
from tapa_asp.counting.sweep.sweeping import Sweep
from tapa_asp.counting.sweep.swept import Swept
from tapa_asp.model.blocks import Block
from tapa_asp.model.results import Scope
from tapa_asp.running import tasks
from tapa_asp.solver.problem import Problem

# It changes no solution, but the sweep cannot follow it.
NO_SWEEP = "#edge (1,2) : black(1,1).\n"
BLACK, WHITE = ("black", 2), ("white", 2)


def sweep_agrees(puzzle, walls, random):
    """Asserts the count, the shares and the list. False if a rule rules the sweep out."""
    try:
        constraints = Constraints(question := Question(Problem(puzzle)))
    except RuledOut:
        return False
    shares, columns = Counter(part for wall in walls for part in wall), Search(question).columns
    settled = [part for part in constraints.parts if walls and shares[part] in (0, len(walls))]
    for share_fixed in (0, 0.5, 1) if settled else (0,):
        fixed = {part: shares[part] > 0 for part in settled if random.random() < share_fixed}
        counted, kept = (Sweep(Plan(constraints, fixed), 2**26) for _ in range(2))
        list(counted.run(remember=False)), list(kept.run(remember=True))
        swept = Swept(kept, fixed, 2**26)
        assert counted.total == swept.count() == len(walls)
        assert +Counter(swept.shares) == shares
        lines = [line for rows in swept.rows(columns, random.choice((1, 7, 999))) for line in Block(columns, rows)]
        assert Counter(parts_of(Solution.from_line(puzzle, line)) for line in lines) == Counter(walls)
    return True


@contextmanager
def sweeping_early():
    """From the third solution on."""
    with pytest.MonkeyPatch.context() as patch:
        for module in (choosing, listing):
            patch.setattr(module, "BRIEF_SEARCH", 2)
        for module in (choosing, narrowing):
            patch.setattr(module, "LONGER_SEARCH", 2)
        patch.setattr(choosing.progress, "memory_limit", 300 * 2**20)
        yield


def number_in(wall, signature, puzzle):
    shaded = sum(not isinstance(part, str) for part in wall)
    return {BLACK: shaded, WHITE: len(puzzle.cells) - shaded}.get(signature, len(wall) - shaded)


def random_scope(random, puzzle):
    """With a test for its conditions. An answer has one predicate."""
    cells = sorted(puzzle.cells)
    (one, other), counted = random.choices(cells, k=2), [BLACK, WHITE, *puzzle.conventions.answers]
    conditions = {
        "black({},{})".format(*one): lambda wall: one in wall,
        "white({},{}), not black({},{})".format(*one, *other): lambda wall: wall.isdisjoint((one, other)),
        "black(R,C), black(R,C+1)": lambda wall: any((r, c) in wall and (r, c + 1) in wall for r, c in cells),
        "#count { R,C : black(R,C) } >= 3": lambda wall: len(wall.intersection(cells)) >= 3,
    }
    where = random.sample(sorted(conditions), random.choice((0, 0, 1, 2)))
    most, fewest = random.choice(([None, None], [None, None], [x := random.choice(counted), None], [None, x]))
    scope = Scope(tuple(where), most, fewest, random.random() < 0.6)
    return scope, random.choice([None, *counted]), lambda wall: all(conditions[text](wall) for text in where)


def assert_answers(puzzle, walls, scope, by=None, holds=lambda wall: True, number=number_in):
    """Of count, list and sample, by sweep and by plain search. Returns the methods that gave the counts."""
    walls, optimum, symmetries = set(filter(holds, walls)), None, None
    if scope.ranked_by and walls:
        optimum = (max if scope.most else min)(number(wall, scope.ranked_by, puzzle) for wall in walls)
        walls = {wall for wall in walls if number(wall, scope.ranked_by, puzzle) == optimum}
    classes = {frozenset([wall]) for wall in walls}
    if scope.up_to_symmetry:
        symmetries, classes = classes_of(walls, puzzle)
    class_of, methods = {wall: members for members in classes for wall in members}, set()
    spread = by and Counter(number(next(iter(members)), by, puzzle) for members in classes)
    for plain in (False, True):
        with sweeping_early():
            counted = run_here(tasks.Count(None, scope=scope, by=by), puzzle, plain=plain)
            if "is never true" in (counted.error or ""):
                never = [x for x in (by, scope.ranked_by) if x and f"{x[0]}/{x[1]}" in counted.error]
                assert not any(number(wall, never[0], puzzle) for wall in walls)
                continue
            listed = run_here(tasks.List(None, scope), puzzle, plain=plain)
            drawn = run_here(tasks.Sample(5, 1, scope=scope), puzzle, plain=plain)
        for result in (counted, listed, drawn):
            found = result.error, result.count, result.complete, result.optimum, result.symmetries
            assert found == (None, len(classes), True, optimum, symmetries), (scope, by, plain)
        assert counted.by == spread, (scope, by, plain)
        assert Counter(class_of[parts_of(x)] for x in listed.solutions) == Counter(classes), (scope, plain)
        assert [parts_of(x) in walls for x in drawn.solutions] == [True] * 5 * bool(walls)
        methods.add(counted.method)
    return methods
