"""A network is the variables of a puzzle and the constraints between them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property

from ...model.board import Board, Cell
from ...model.items import Item
from ...model.marks import Mark, Variable, cells_of, location
from ...rules.program.named_rules import NamedRule
from .connection import Connection
from .constraints import Constraint, Reach, Table
from .literals import TRUE_LITERALS, Literals, both, literal, positions, union

# The first frame round a cell reaches so far.
_FIRST_FRAME = 4


class Network:
    """The variables are numbered: first the cells and marks, and then the helpers and the candidate clues.

    A candidate's variable says that it is placed. So one network serves any choice of those clues.
    """

    def __init__(
        self, board: Board, rules: Sequence[NamedRule], variables: Sequence[Variable], candidates: Sequence[Item]
    ) -> None:
        self.board = board
        self.rules = rules
        self.variables = variables
        self.constraints: list[Constraint] = []
        self.areas: list[Connection] = []
        self.watchers: list[list[list[Constraint]]] = [[] for _ in Reach]
        """For each reach, and for the position of each literal, this has the constraints that the literal wakes."""
        self._number_of = {variable: number for number, variable in enumerate(variables)}
        self.visible: Literals = 4 ** len(variables) - 1
        """This has both literals of each cell and mark."""
        marks = [variable for variable in variables if isinstance(variable, Mark)]
        self.absent_marks = self.literals(dict.fromkeys(marks, False))
        self.progress = self.visible & ~self.absent_marks
        """A solver writes these literals down: the colour of a cell, and that a mark is there."""
        self._number_candidates(candidates, len(variables))

    def _number_candidates(self, candidates: Sequence[Item], first: int) -> None:
        self._candidates = dict(enumerate(candidates, first))
        self._candidate_number: dict[Item, int] = {}
        for number, item in self._candidates.items():
            # One clue may be printed in several grids.
            for cell in self.board.copies(item.cell):
                self._candidate_number.setdefault(item._replace(cell=cell), number)
            self._candidate_number[item] = number
        end = first + len(candidates)
        self.placing: Literals = 4**end - 4**first
        """This has both literals of each candidate."""
        self._make_room(2 * end)

    def copied(self, candidates: Sequence[Item]) -> "Network":
        """Return a copy to which the constraints of clues can be added. It has just these candidates."""
        other = copy(self)
        other.constraints = list(self.constraints)
        other.watchers = [[list(constraints) for constraints in watchers] for watchers in self.watchers]
        other._number_candidates(candidates, first=(len(self.watchers[0]) + 1) // 2)
        return other

    def add(self, constraint: Constraint) -> None:
        self.constraints.append(constraint)
        if isinstance(constraint, Connection):
            self.areas.append(constraint)
        self._make_room(constraint.scope.bit_length() + 1)
        watchers = self.watchers[constraint.reach]
        for position in positions(constraint.wakers):
            watchers[position].append(constraint)

    def _make_room(self, position_count: int) -> None:
        for watchers in self.watchers:
            watchers += ([] for _ in range(len(watchers), position_count))

    # From cells, marks and clues to literals.

    def literals(self, values: Mapping[Variable, bool]) -> Literals:
        """Return these values as literals. A cell or mark that can never be true has none."""
        numbers = self._number_of
        return union(literal(numbers[variable], holds) for variable, holds in values.items() if variable in numbers)

    def placed(self, items: Iterable[Item]) -> Literals:
        """Return the literals which say that these items are placed. One that is no candidate needs none."""
        numbers = self._candidate_number
        return union(literal(numbers[item], True) for item in items if item in numbers)

    def only_placed(self, items: Iterable[Item]) -> Literals:
        """Return the literals which say that these candidates are placed, and that the others are not."""
        placed = self.placed(items)
        return placed | self.placing & ~TRUE_LITERALS & ~both(placed)

    # And back.

    def values(self, literals: Literals) -> dict[Variable, bool]:
        """Return what these literals say of cells and marks."""
        return {self.variables[position // 2]: position % 2 == 0 for position in positions(literals & self.visible)}

    def items(self, literals: Literals) -> list[Item]:
        """Return the candidates that these literals place."""
        placed = positions(literals & self.placing & TRUE_LITERALS)
        return [self._candidates[position // 2] for position in placed]

    def cells(self, literals: Literals) -> list[Cell]:
        """Return the cells that these literals are about, in reading order."""
        return sorted(cell for cell in cells_of(self.values(literals)) if self.board.has(cell))

    @cached_property
    def locations(self) -> list[Cell]:
        """For the position of each literal of a cell or mark, this has its cell."""
        return [location(variable) for variable in self.variables for _ in (True, False)]

    def outwards(self, focus: Cell) -> Iterator[Literals]:
        """Yield the literals of all cells and marks, in ever larger frames round a cell."""
        (row, col), reach = focus, _FIRST_FRAME
        within = 0
        while within != self.visible:
            box = union(self._by_line[0][max(row - reach, 0) : row + reach + 1])
            box &= union(self._by_line[1][max(col - reach, 0) : col + reach + 1])
            yield box & ~within
            within = box
            reach *= 2

    @cached_property
    def _by_line(self) -> list[list[Literals]]:
        """This has the literals of each row, and then those of each column. A mark may lie off the board."""
        counts = (self.board.rows, self.board.cols)
        found = [[0] * (count + 1) for count in counts]
        for position, cell in enumerate(self.locations):
            for lines, number, count in zip(found, cell, counts, strict=True):
                lines[min(max(number, 0), count)] |= 1 << position
        return found

    def tables_reading(self, literals: Literals) -> Iterator[Table]:
        """Yield the tables of the clues that read these literals. One may come more than once."""
        for position in positions(literals):
            for constraint in self.watchers[Reach.LOCAL][position]:
                if isinstance(constraint, Table):
                    yield constraint

    def touching(self, literals: Literals) -> Literals:
        """Return both literals of each cell and mark that shares a cell with one of these."""
        return union(self._at_cell.get(cell, 0) for cell in cells_of(self.values(literals)))

    @cached_property
    def _at_cell(self) -> dict[Cell, Literals]:
        found: dict[Cell, Literals] = {}
        for number, variable in enumerate(self.variables):
            for cell in cells_of([variable]):
                found[cell] = found.get(cell, 0) | both(literal(number, True))
        return found
