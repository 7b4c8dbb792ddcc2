"""Asks one grounding of a puzzle many questions, in terms of cells and marks."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Literal as OneOf
from typing import TypeVar

from ..model.board import Cell
from ..model.items import Item
from ..model.marks import Mark, Variable, cells_of
from ..model.puzzle import Puzzle
from .decoding import variable_of
from .facts import candidate_terms
from .ground.program import Literal
from .grounding import Grounding, OverBudget
from .symbols import Symbol

T = TypeVar("T")

AnswerSet = frozenset[Variable]
"""A solution, as the variables that are true in it: its shaded cells and its marks."""

Consequences = OneOf["cautious", "brave"]
"""The cautious consequences hold in every model, and the brave ones in some."""


def mark_atoms(grounding: Grounding, name: str) -> dict[Mark, Literal]:
    """Return the atoms of a predicate whose one argument is a mark."""
    return {Mark(mark): literal for (mark,), literal in grounding.atoms(name, 1).items()}


class IncrementalSolver:
    """A grounded puzzle. Each question is a search under assumptions, and `budget` limits its conflicts."""

    def __init__(self, grounding: Grounding, puzzle: Puzzle, candidates: Collection[Item] = ()) -> None:
        self.grounding = grounding
        self.cells = puzzle.cells
        self.marks = mark_atoms(grounding, "answer")
        self.variables: list[Variable] = [*self.cells, *sorted(self.marks)]
        self.literals: dict[Variable, Literal] = dict([*grounding.atoms("black", 2).items(), *self.marks.items()])
        """These are the atoms of the variables. A variable that can never be true has none."""
        placed = grounding.atoms("placed", 2) if candidates else {}
        self.placed = {item: placed[candidate_terms(item, puzzle.conventions)] for item in candidates}
        """For each candidate item, this atom says that it stands in the puzzle."""

    def atoms_in_rules(self) -> dict[Variable, Literal]:
        """Return the atom of each cell and mark. The grounding must have recorded its rules.

        The program shows a mark as answer(Mark), but its rules read the atom that this copies. So a mark gets that one.
        """
        variables = self.literals.copy()
        taken = set(variables.values())
        for mark, atom in self.marks.items():
            source = self.grounding.recorded.copied_by(atom)
            if source and source > 0 and source not in taken:
                variables[mark] = source
                taken.add(source)
        return variables

    # Making assumptions.

    def assume(self, values: Mapping[Variable, bool]) -> list[Literal]:
        """Return the assumptions under which these variables have these values."""
        assumptions = []
        for variable, holds in values.items():
            literal = self.literals.get(variable)
            if literal:
                assumptions.append(literal if holds else -literal)
            elif holds:
                return [self.grounding.impossible]
        return assumptions

    def exactly(self, solution: AnswerSet) -> list[Literal]:
        """Return the assumptions under which just these variables are true."""
        return self.assume({**dict.fromkeys(self.literals, False), **dict.fromkeys(solution, True)})

    def values_in(self, solution: AnswerSet) -> dict[Variable, bool]:
        """Return the value of every variable in a solution."""
        return {variable: variable in solution for variable in self.variables}

    # Finding solutions.

    def solutions(self, limit: int, assumptions: Sequence[Literal] = (), budget: int | None = None) -> list[AnswerSet]:
        models = self.grounding.models(limit, assumptions, budget)
        return [frozenset(map(variable_of, model.shown())) for model in models]

    def possible(self, assumptions: Sequence[Literal] = (), budget: int | None = None) -> bool:
        """Tell whether there is a solution."""
        # The search must run to its end, since only then does it set the core.
        return len(list(self.grounding.models(1, assumptions, budget))) > 0

    def forget_lemmas(self) -> None:
        """Drop what earlier searches have learnt. clingo does that only in a long search, so short ones pile it up."""
        self.grounding.configure("solver", "forget_on_step", "lemmas")
        self.possible([self.grounding.impossible])
        self.grounding.configure("solver", "forget_on_step", "no")

    # Finding what all solutions share.

    def common(self, assumptions: Sequence[Literal] = (), budget: int | None = None) -> dict[Variable, bool]:
        """Return the variables that have one value in all solutions, with that value. There must be a solution."""
        always = set(map(variable_of, self.consequences("cautious", assumptions, budget)))
        ever = set(map(variable_of, self.consequences("brave", assumptions, budget)))
        return {
            variable: variable in always for variable in self.variables if variable in always or variable not in ever
        }

    def open_variables(
        self, solution: AnswerSet, most: float, assumptions: Sequence[Literal] = (), budget: int | None = None
    ) -> frozenset[Variable] | None:
        """Return the variables in which some solution differs from this one.

        Return None if there is no solution, and as soon as they are known to be more than `most`.
        """
        found: frozenset[Variable] = frozenset()
        kinds: tuple[Consequences, ...] = ("cautious", "brave")
        for kind in kinds:
            estimate = None
            for estimate in self._estimates(kind, assumptions, budget):
                differing = len(solution) - len(estimate) if kind == "cautious" else len(estimate) - len(solution)
                if len(found) + differing > most:
                    return None
            if estimate is None:
                return None
            found |= solution.symmetric_difference(map(variable_of, estimate))
        return found

    def open_cells(
        self, solution: AnswerSet, most: int, assumptions: Sequence[Literal], budget: int
    ) -> list[Cell] | None:
        """Return the cells of the open variables, or None if they are more than `most`."""
        variables = self.open_variables(solution, most + len(self.marks), assumptions, budget)
        if variables is None:
            return None
        cells = cells_of(variables)
        return sorted(cells) if len(cells) <= most else None

    def consequences(
        self, kind: Consequences, assumptions: Sequence[Literal], budget: int | None = None
    ) -> list[Symbol]:
        """Return the atoms that are shown in every model, or in some."""
        # With the values that an earlier search has saved, each model would differ from the last in only one cell.
        # With its scores of the atoms, several times as many models would be needed on an open grid.
        self.grounding.configure("solver", "forget_on_step", "signs,varScores")
        last: list[Symbol] = []
        for estimate in self._estimates(kind, assumptions, budget):
            last = estimate
        return last

    def _estimates(
        self, kind: Consequences, assumptions: Sequence[Literal], budget: int | None
    ) -> Iterator[list[Symbol]]:
        """Yield the consequences of the models so far. The last estimate is exact."""
        # A fresh start gives a model that differs in many cells, so far fewer models are needed.
        self.grounding.configure("solver", "restart_on_model", "1")
        self.grounding.configure("solver", "save_progress", "0")
        return (model.shown() for model in self.grounding.models(None, assumptions, budget, kind))

    # Finding out why there is no solution.

    def clashing(self, values: Mapping[Variable, bool]) -> list[Variable] | None:
        """Return some of these variables whose values no solution has together, or None if one has them all."""
        literals = {}
        for variable, holds in values.items():
            for literal in self.assume({variable: holds}):
                literals[variable] = literal
        if self.possible(list(literals.values())):
            return None
        return self.minimal(literals, self.core(literals, literals), fixed=())

    def core(self, switches: Mapping[T, Literal], among: Iterable[T]) -> list[T]:
        """Return those of the switches that the latest search needed to show that there is no solution."""
        needed = set(self.grounding.core)
        return [key for key in among if switches[key] in needed]

    def minimal(
        self, switches: Mapping[T, Literal], on: Sequence[T], fixed: Sequence[Literal], budget: int | None = None
    ) -> list[T]:
        """Shrink the switches `on`, which together allow no solution, until none is spare. Early ones go first.

        A switch stays if the budget does not reach to tell whether it is needed.
        """

        def smaller(kept: Sequence[T]) -> list[T] | None:
            try:
                has_solution = self.possible([*fixed, *(switches[key] for key in kept)], budget)
            except OverBudget:
                return None
            return None if has_solution else self.core(switches, kept)

        return shrink(on, smaller)


def shrink(items: Sequence[T], smaller: Callable[[Sequence[T]], Collection[T] | None]) -> list[T]:
    """Try once to remove each item. `smaller` returns None if the rest will not do, or else a part of it that will."""
    kept = list(items)
    for item in items:
        if item not in kept:
            continue
        rest = smaller([other for other in kept if other != item])
        if rest is not None:
            kept = list(rest)
    return kept
