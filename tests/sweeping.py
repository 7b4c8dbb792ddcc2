"""The sweep on puzzles so small that `count` would never get to it."""

from collections import Counter

from tapa_asp.counting.constraints import Constraints, RuledOut
from tapa_asp.counting.plan import make_plan
from tapa_asp.counting.sweep import Sweep
from tapa_asp.solver.problem import Problem


def sweep_agrees(puzzle, walls, random):
    """Asserts the count, the shares and that each number gives a wall of its own. False if a rule rules it out."""
    try:
        constraints = Constraints(Problem(puzzle))
    except RuledOut:
        return False
    shares = Counter(cell for wall in walls for cell in wall)
    settled = [cell for cell in constraints.black if walls and shares[cell] in (0, len(walls))]
    for share_fixed in (0, 0.5, 1) if settled else (0,):
        fixed = {cell: shares[cell] > 0 for cell in settled if random.random() < share_fixed}
        sweep = Sweep(constraints, make_plan(constraints, fixed), fixed, 2**24)
        list(sweep.run(remember=True))
        assert sweep.total == len(walls)
        assert +Counter(sweep.shares()) == {cell: share for cell, share in shares.items() if cell not in fixed}
        always = frozenset(cell for cell, shaded in fixed.items() if shaded)
        assert set(map(always.union, sweep.solutions_at(range(len(walls))))) == set(walls)
    return True
