"""Gives each puzzle its network, and saves work where puzzles differ only in their clues."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache

from ...model.items import CLUE, Item
from ...model.puzzle import Puzzle
from ...rules.shortcuts import Shortcuts
from ...solver.clues.clauses import clause_table
from ...solver.clues.queries import can_add_as_clauses
from ...solver.problem import Problem
from .constraints import Source, Table
from .literals import Literals, both, opposite, union
from .network import Network
from .reading import read_network, switched_rules
from .work import Meter

# To ground and read one rule takes as long as so much reasoning.
_WORK_PER_RULE = 12


class Networks:
    """Where the rules allow clue clauses, it reads the grid without clues once, and adds a table for each clue."""

    def __init__(self) -> None:
        self.meter = Meter()
        """This counts the work of reading these networks, and of all reasoning on them."""
        self._bare: tuple[Puzzle, Shortcuts] | None = None
        self._of_the_bare: Network | None = None

    def of(self, problem: Problem, candidates: Collection[Item] = ()) -> Network:
        """Return the network of a puzzle without givens. Some of its items may be `candidates`."""
        if not can_add_as_clauses(problem, candidates):
            return self._read(problem, candidates)
        bare = replace(problem.puzzle, clues={}, info={})
        if self._of_the_bare is None or self._bare != (bare, problem.shortcuts):
            self._of_the_bare = self._read(problem.with_puzzle(bare))
            self._bare = (bare, problem.shortcuts)
        network = self._of_the_bare.copied(list(candidates))
        clause_table(problem, problem.puzzle.clues.values())
        for item in problem.clues:
            if item.kind == CLUE:
                network.add(_table_of(item, problem, network))
        return network

    def _read(self, problem: Problem, candidates: Collection[Item] = ()) -> Network:
        solver = switched_rules(problem, candidates)
        self.meter.spend(_WORK_PER_RULE * len(solver.grounding.recorded.rules))
        return read_network(problem, solver)


def _table_of(clue: Item, problem: Problem, network: Network) -> Table:
    clauses = clause_table(problem)
    row, col = clue.cell
    ring = [network.literals({(row + down, col + across): True}) for down, across in clauses.ring]
    scope = both(union(ring))
    # Most rings are alike but for their place.
    shift = max((scope & -scope).bit_length() - 1, 0)
    ways = _ways(clauses[clue.value].allowed, tuple(shaded >> shift for shaded in ring))
    rule = next(number for number, rule in enumerate(network.rules) if rule.name == "clues")
    return Table(Source((rule,), clue), scope, [way << shift for way in ways], network.placed([clue]))


@lru_cache(maxsize=4096)
def _ways(allowed: int, ring: Sequence[Literals]) -> list[Literals]:
    """Return a set of shadings as literals. The ring has those that shade its cells, and 0 for one that stays white."""
    ways = {0: 0}
    for position, shaded in enumerate(ring):
        white = opposite(shaded)
        with_shaded = {shading | 1 << position: way | shaded for shading, way in ways.items()} if shaded else {}
        ways = with_shaded | {shading: way | white for shading, way in ways.items()}
    return [way for shading, way in ways.items() if allowed >> shading & 1]
