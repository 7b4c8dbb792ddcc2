"""The steps of a sweep. Each sets one open answer variable or one watched atom, in an order that keeps states few."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ...model.board import Cell
from ...model.marks import Mark, Signature, Variable, cells_of, location
from ...solver.ground.program import Literal
from ...solver.ground.tables import bits
from .area_plans import open_graph, plan_area
from .constraints import Constraints
from .ordering import Ties, best_order

# A rule over more cells than this is a sum or the like, which no order makes narrow.
_MOST_CELLS_TIED = 12
# A cell may have several marks. A rule over more variables than this is passed over without working out their cells.
_MOST_VARIABLES_TIED = 4 * _MOST_CELLS_TIED

VariableMap = Mapping[Variable, Variable]
"""A view is one way for the rules to look at what the sweep sets, such as through a mirror.

For each open answer variable that the rules read, it has the variable whose value they get. The rules must hold in
every view. A plain count has one view, in which each variable is itself.
"""


class StepWeights(NamedTuple):
    """What one step adds to a sum."""

    if_false: int
    if_true: int


class Weights(NamedTuple):
    """The number of atoms of a predicate in a solution, as a sum over the steps."""

    base: int
    """So many atoms hold in every solution."""
    steps: list[StepWeights]


class Plan:
    """The order of the steps, and the areas in that order, for the solutions that have some fixed values.

    A set of open variables is an integer here, with one bit for each in reading order.
    """

    def __init__(
        self, constraints: Constraints, fixed: Mapping[Variable, bool], views: Sequence[VariableMap] = ()
    ) -> None:
        if not views:
            views = [{variable: variable for variable in constraints.variables if variable not in fixed}]
        self.constraints = constraints
        self.constants = constraints.constants(fixed)
        self._open = sorted({variable for view in views for variable in view.values()}, key=in_reading_order)
        self._supports = [self._supports_in(view) for view in views]
        """For each view, this has the set of open variables that each atom rests on."""

        order = best_order(self._ties())
        self.cost = order.cost
        """This estimates the number of states in all steps together."""
        self.length = 0
        """This is the number of steps."""
        self.variable_steps: dict[Variable, int] = {}
        """This has the step of each open variable, in their order."""
        self.atom_steps: list[dict[Literal, int]] = [{} for _ in views]
        """For each view, this has the step of each open variable's atom and of each watched atom."""
        self._assign_steps(self._in_order_of(order.cells), views)

        self.areas = []
        for steps in self.atom_steps:
            self.areas += [plan_area(area, self.constants, steps) for area in constraints.areas]

    def _supports_in(self, view: VariableMap) -> dict[Literal, int]:
        bit_of = {variable: 1 << index for index, variable in enumerate(self._open)}
        atom_of = self.constraints.variables
        return self.constraints.supports({atom_of[read]: bit_of[variable] for read, variable in view.items()})

    def _support(self, view: int, literals: Iterable[Literal]) -> int:
        """Return the set of open variables that these literals rest on."""
        supports = self._supports[view]
        union = 0
        for literal in literals:
            union |= supports[abs(literal)]
        return union

    def _variables_in(self, support: int) -> list[Variable]:
        return [self._open[bit.bit_length() - 1] for bit in bits(support)]

    def count_variables_under(self, view: int, literals: Iterable[Literal]) -> int:
        """Return the number of open variables that these literals rest on."""
        return self._support(view, literals).bit_count()

    def _ties(self) -> Ties:
        """Work out which open cells a demand, an edge of an area or a fixed piece ties together."""
        tied = set[int]()
        fixed_pieces = []
        for view in range(len(self._supports)):
            for demand in self.constraints.demands:
                tied.update(self._support(view, [violation]) for violation in demand)
            for area in self.constraints.areas:
                graph = open_graph(area, self.constants)
                for point, neighbours in graph.neighbours.items():
                    for other in neighbours:
                        tied.add(self._support(view, (area.members[point], area.members[other])))
                for touching in graph.fixed_pieces:
                    support = self._support(view, (area.members[point] for point in touching))
                    if support:
                        fixed_pieces.append(cells_of(self._variables_in(support)))

        small = (support for support in sorted(tied) if support.bit_count() <= _MOST_VARIABLES_TIED)
        groups = (cells_of(self._variables_in(support)) for support in small)
        local_groups = [cells for cells in groups if len(cells) <= _MOST_CELLS_TIED]
        return Ties(sorted(cells_of(self._open)), local_groups, fixed_pieces)

    def _in_order_of(self, cells: Sequence[Cell]) -> list[Variable]:
        """Sort the open variables by their cells. A mark comes right after the first of its cells."""
        position_of = {cell: position for position, cell in enumerate(cells)}

        def key(variable: Variable) -> tuple[int, bool]:
            return min(position_of[cell] for cell in cells_of([variable])), isinstance(variable, Mark)

        return sorted(self._open, key=key)

    def _assign_steps(self, variables: Sequence[Variable], views: Sequence[VariableMap]) -> None:
        """Give a step to each variable in turn, and after it to the watched atoms that it completes."""
        rank_of = {variable: rank for rank, variable in enumerate(variables)}
        watched_after = defaultdict[int, list[tuple[int, Literal]]](list)
        for view in range(len(views)):
            for atom in self.constraints.watched:
                if atom not in self.constants:
                    watched_after[self._rank_before(view, atom, rank_of)].append((view, atom))

        for rank, variable in enumerate(variables):
            self.variable_steps[variable] = self._new_step()
            for view, atom in watched_after[rank]:
                self.atom_steps[view][atom] = self._new_step()
        for steps, variable_for in zip(self.atom_steps, views, strict=True):
            for read, variable in variable_for.items():
                steps[self.constraints.variables[read]] = self.variable_steps[variable]

    def _new_step(self) -> int:
        self.length += 1
        return self.length - 1

    def _rank_before(self, view: int, atom: Literal, rank_of: Mapping[Variable, int]) -> int:
        """Return the rank of the variable after which a watched atom gets its step.

        That is the last variable that decides on it. A move of an area does not wait for the later of its two ends,
        which keeps states few.
        """

        def ranks_under(atoms: Iterable[Literal]) -> list[int]:
            return [rank_of[variable] for variable in self._variables_in(self._support(view, atoms))]

        for area in self.constraints.areas:
            if atom in area.deciding:
                earliest = min(ranks_under([atom]))
                return max([earliest, *ranks_under(area.deciding[atom])])
        return max(ranks_under([atom]))

    def weights(self, signature: Signature, factors: Sequence[int] = (1,)) -> Weights:
        """Return the number of these atoms as a sum over the steps. The number in each view counts by its factor."""
        base = 0
        if_false = [0] * self.length
        if_true = [0] * self.length
        for steps, factor in zip(self.atom_steps, factors, strict=True):
            for literal in self.constraints.counted[signature]:
                atom = abs(literal)
                if atom not in steps:
                    if self.constants[atom] == (literal > 0):
                        base += factor
                elif literal > 0:
                    if_true[steps[atom]] += factor
                else:
                    if_false[steps[atom]] += factor
        return Weights(base, list(map(StepWeights, if_false, if_true)))


def in_reading_order(variable: Variable) -> tuple[Cell, str]:
    """Return a key that sorts answer variables by their cells, with the marks of a cell after the cell itself."""
    name = variable if isinstance(variable, Mark) else ""
    return location(variable), name
