"""Gives each puzzle its network, and saves work where puzzles differ only in their clues."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ...model.items import CLUE, Item
from ...model.puzzle import Puzzle
from ...rules.shortcuts import Shortcuts
from ...solver.clues.clauses import clause_table
from ...solver.clues.queries import can_add_as_clauses
from ...solver.problem import Problem
from .constraints import Source, Table, forget
from .literals import Literals, both, opposite, union
from .network import Network
from .reading import read_network, switched_rules
from .work import Meter

# To ground and read one rule takes as long as so much reasoning.
_WORK_PER_RULE = 12


class _Asked(NamedTuple):
    puzzle: Puzzle
    shortcuts: Shortcuts
    candidates: tuple[Item, ...]


class Networks:
    """Keeps the network that it read last. Where the rules allow clue clauses, that is the grid's without its clues."""

    def __init__(self) -> None:
        self.meter = Meter()
        """This counts the work of reading these networks, and of all reasoning on them."""
        self._latest: tuple[_Asked, Network] | None = None

    def of(self, problem: Problem, candidates: Sequence[Item] = ()) -> Network:
        """Return the network of a puzzle without givens. Some of its items may be `candidates`."""
        puzzle = replace(problem.puzzle.without_answer(), info={})
        if not can_add_as_clauses(problem, candidates):
            return self._read(problem.with_puzzle(puzzle), candidates)
        network = self._read(problem.with_puzzle(replace(puzzle, clues={})), ()).copied(candidates)
        clause_table(problem, puzzle.clues.values())
        for item in problem.clues:
            if item.kind == CLUE:
                network.add(_table_of(item, problem, network))
        return network

    def _read(self, problem: Problem, candidates: Sequence[Item]) -> Network:
        asked = _Asked(problem.puzzle, problem.shortcuts, tuple(candidates))
        if self._latest is None or self._latest[0] != asked:
            solver = switched_rules(problem, candidates)
            self.meter.spend(_WORK_PER_RULE * len(solver.grounding.recorded.rules))
            self._latest = (asked, read_network(problem, solver))
        _, network = self._latest
        # What its constraints remember would change the work that is counted, and with that the path.
        forget(network.constraints)
        return network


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
