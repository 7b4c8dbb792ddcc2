"""A grid that is grounded before its clues are known. They come later, as clauses."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...model.board import Cell
from ...model.items import Item, clue
from ...rules.program.options import ProgramOptions
from ..ground.program import Literal
from ..incremental import AnswerSet, IncrementalSolver
from ..nogoods import off_for_good
from .adding import ClueAdder

# asp/tools/open-start.lp starts the wall where one of these rows crosses one of these columns.
_START_ROW = ("_start_row", 1)
_START_COL = ("_start_col", 1)
WITHOUT_CLUES = ProgramOptions(
    tools=("open-start",),
    changes=("clue",),
    assumed=(_START_ROW, _START_COL, ("wall_start", 2)),
    unused=(("view", 3),),
)
# Any addition to the program slows the next query by an eighth, so switches are made in stock.
_SWITCHES_AT_ONCE = 32


class Query(NamedTuple):
    """A solver, and the assumptions under which it stands for one puzzle. It is valid until the next query is made."""

    solver: IncrementalSolver
    assumptions: list[Literal]

    def solutions(self, limit: int, budget: int | None = None) -> list[AnswerSet]:
        return self.solver.solutions(limit, self.assumptions, budget)

    def allows(self, solution: AnswerSet | None = None) -> bool:
        """Tell whether the puzzle has this solution, or else any."""
        if solution is None:
            return self.solver.possible(self.assumptions)
        return self.solver.possible([*self.assumptions, *self.solver.exactly(solution)])


class OpenGrid:
    """A grounding of WITHOUT_CLUES. Its wall may start anywhere, so each query says where."""

    def __init__(self, solver: IncrementalSolver, adder: ClueAdder, fixed_clues: Mapping[Cell, str] = {}) -> None:
        """The caller has added the `fixed_clues` for good."""
        self.solver = solver
        self._adder = adder
        self._fixed_clues = fixed_clues
        self._start_rows = solver.grounding.atoms(*_START_ROW)
        self._start_cols = solver.grounding.atoms(*_START_COL)
        self._latest_switch: Literal | None = None
        self._unused_switches: list[Literal] = []

    def query(self, clues: Mapping[Cell, str], assumptions: Iterable[Literal]) -> Query:
        """Add these clues under one switch, which the next call turns off for good."""
        grounding = self.solver.grounding
        if self._latest_switch:
            grounding.add_nogoods(self._latest_switch, off_for_good)
        if not self._unused_switches:
            self._unused_switches = grounding.new_switches(_SWITCHES_AT_ONCE)
        switch = self._unused_switches.pop(0)
        self._latest_switch = switch
        self._adder.add(grounding, {switch: clues})
        # A switch that was left free would make each solution come twice.
        others_off = [-unused for unused in self._unused_switches]
        return Query(self.solver, [*others_off, switch, *assumptions, *self.starting_beside(self.anchor_among(clues))])

    def anchor_among(self, clues: Mapping[Cell, str]) -> Item | None:
        """Return the clue that needs the most shaded cells, if one needs any. The wall can start in its ring."""
        table = self._adder.clauses
        all_clues = (*self._fixed_clues.items(), *clues.items())
        ranked = [(table[text].fewest_shaded, cell, text) for cell, text in all_clues]
        if not ranked:
            return None
        fewest_shaded, cell, text = max(ranked)
        return clue(cell, text) if fewest_shaded else None

    def starting_beside(self, anchor: Item | None) -> list[Literal]:
        """Return the assumptions under which the wall starts in the ring of this clue, or else anywhere."""
        if anchor is None:
            return [*self._start_rows.values(), *self._start_cols.values()]
        row, col = anchor.cell
        return [*_only_near(row, self._start_rows), *_only_near(col, self._start_cols)]


def _only_near(middle: int, lines: Mapping[tuple[int, ...], Literal]) -> list[Literal]:
    return [literal if abs(number - middle) <= 1 else -literal for (number,), literal in lines.items()]
