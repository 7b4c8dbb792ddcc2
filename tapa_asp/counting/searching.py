"""Search, which answers by visiting the solutions and so is right under any rules."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple, Protocol

from ..model.events import Counted, TaskEvent, progress
from ..model.marks import Signature, Variable
from ..model.packed_solutions import BitLayout
from ..model.results import Result, Scope
from ..model.turns import Turn, turned
from ..solver.clues.adding import ground_for_solutions
from ..solver.ground.program import Literal
from ..solver.grounding import Grounding, OverBudget
from ..solver.incremental import IncrementalSolver
from ..solver.problem import SOLVING, Problem
from ..solver.stopping import raise_if_stopped
from .question import Question
from .turned_copies import add_turned_copy, image_facts

# Knowing the common variables only saves time, so the search for them ends after so many conflicts.
_BUDGET_FOR_COMMON_VARIABLES = 20_000
# So many turned solutions refute most turns, at far less cost than a proof.
_EXAMPLES_TURNED = 20
# Fewer solutions than this take less time to count than other processes need to start.
_WORTH_SPLITTING = 200_000
# After so many solutions, a count is taken to be long rather than hard.
_MANY_SOLUTIONS = 1000
# A long count keeps only so many learnt nogoods. Most are about parts that it has left for good, and only slow it down.
_NOGOODS_IN_A_LONG_COUNT = 2000
# Pieces differ much in size, so each process takes several.
_PIECES_FOR_A_PROCESS = 8


class Cut(NamedTuple):
    """What a search is narrowed to, beyond the conditions of its question."""

    numbers: Mapping[Signature, int] = {}
    """Exactly so many atoms of each predicate hold."""
    symmetries: Sequence[Turn] = ()
    """Of the solutions that these turn into each other, only one is left."""
    also_turned: Turn | None = None
    """Only those solutions are left that are solutions after this turn too."""
    values: Mapping[Variable, bool] = {}
    """These answer variables have these values."""


UNCUT = Cut()


class Piece(NamedTuple):
    """All that another process needs, besides the problem, to take over some of a search."""

    scope: Scope
    by: Signature | None
    cut: Cut


class Splitter(Protocol):
    """Something that runs the pieces of a search in other processes."""

    @property
    def processes(self) -> int: ...

    def run(
        self, problem: Problem, pieces: Sequence[Piece], limit: int | None, batch_size: int | None
    ) -> Generator[tuple[int, TaskEvent[Result]], None, None]:
        """Run `listing.piece` on each piece, and yield the events as they come, each with the number of its piece."""


class Search:
    """One grounding of a question, whose models are the solutions that meet its conditions and lie within a cut."""

    def __init__(
        self, question: Question, cut: Cut = UNCUT, splitter: Splitter | None = None, *, records: bool = False
    ) -> None:
        """With `records`, the grounding keeps a copy of its rules, so that they can be turned."""
        self.question = question
        self.cut = cut
        self._splitter = splitter
        self.found = 0
        """The latest count has found so many solutions, even if it was stopped."""
        self.is_exhausted = False
        """This says whether those were all."""
        self.program_options = question.program_options
        if cut.symmetries:
            self.program_options = self.program_options._replace(tools=("leaders",))
        self.grounding = self._ground(records=records or cut.also_turned is not None)
        self._add_conditions_and_cut()

    def _ground(self, *, records: bool) -> Grounding:
        problem = self.question.problem
        if self.program_options == SOLVING and not records:
            return ground_for_solutions(problem)
        facts = ""
        if self.cut.symmetries:
            # Only a grounding can tell which marks there are.
            variables = Search(self.question).solver.variables
            facts = image_facts(variables, self.cut.symmetries)
        return problem.ground(self.program_options, facts, records=records)

    def _add_conditions_and_cut(self) -> None:
        conditions = self.question.conditions(self.grounding)
        for signature, number in self.cut.numbers.items():
            conditions += self._exactly(signature, number)
        self._require(conditions)
        if self.cut.also_turned is not None:
            self._add_turned_copy(self.cut.also_turned)
        if self.cut.values:
            self._require(self.solver.assume(self.cut.values))

    def _require(self, literals: Sequence[Literal]) -> None:
        for literal in literals:
            self.grounding.rule_out([-literal])

    def _add_turned_copy(self, turn: Turn) -> dict[Literal, Literal]:
        counted_atoms = []
        for signature in self.question.counted:
            counted_atoms += self._atoms(signature)
        return add_turned_copy(self.grounding, self.solver.literals, turn, counted_atoms)

    @cached_property
    def solver(self) -> IncrementalSolver:
        return IncrementalSolver(self.grounding, self.question.problem.puzzle)

    @cached_property
    def layout(self) -> BitLayout:
        return BitLayout(self.question.problem.puzzle, self.solver.marks)

    def within(self, cut: Cut) -> Search:
        """Ground the same question with another cut."""
        return Search(self.question, cut, self._splitter)

    def afresh(self, *, records: bool = False) -> Search:
        """Ground the same search again, for work that would change this grounding or would be changed by it."""
        return Search(self.question, self.cut, self._splitter, records=records)

    # Counting.

    def count(self, limit: int | None = None) -> int:
        """Count the solutions from the start, up to the limit. A long count goes to the splitter, if there is one."""
        self.found = 0
        raise_if_stopped()
        may_be_long = limit is None or limit > _WORTH_SPLITTING
        if self._splitter and may_be_long:
            self._count_here(_WORTH_SPLITTING)
            if not self.is_exhausted:
                self._count_in_pieces(self._splitter, limit)
        else:
            self._count_here(limit)
        return self.found

    def _count_here(self, limit: int | None) -> None:
        try:
            self.grounding.count(limit)
        finally:
            self.found = self.grounding.models_found
            self.is_exhausted = self.grounding.exhausted
        if self.found >= _MANY_SOLUTIONS:
            self.grounding.configure("solver", "del_max", str(_NOGOODS_IN_A_LONG_COUNT))

    def _count_in_pieces(self, splitter: Splitter, limit: int | None) -> None:
        count_of_piece: dict[int, int] = {}
        events = splitter.run(self.question.problem, self.pieces(splitter), limit, None)
        for number, event in events:
            if not isinstance(event, Counted):
                continue
            count_of_piece[number] = event.total
            total = sum(count_of_piece.values())
            if limit:
                total = min(total, limit)
            # The pieces start from nothing, so at first they lag behind what this process has counted.
            self.found = max(self.found, total)
            progress.stage = f"{self.found:,} visited"
            if self.found == limit:
                events.close()
        self.is_exhausted = self.found != limit
        progress.stage = ""

    def pieces(self, splitter: Splitter) -> list[Piece]:
        """Split the search by the values of a few answer variables, so that each solution lies in just one piece."""
        common = self.common()
        open_variables = [variable for variable in self.solver.variables if variable not in common]
        # Each variable doubles the pieces. They are taken from all over the grid.
        wanted = (splitter.processes * _PIECES_FOR_A_PROCESS - 1).bit_length()
        distance = max(len(open_variables) // wanted, 1)
        chosen = open_variables[::distance][:wanted]
        pieces = []
        for values in product((False, True), repeat=len(chosen)):
            cut = self.cut._replace(values=dict(zip(chosen, values, strict=True)))
            pieces.append(Piece(self.question.scope, self.question.by, cut))
        return pieces

    def common(self) -> dict[Variable, bool]:
        """Return the answer variables that are alike in all solutions, or none if that is slow to tell."""
        # These questions change the settings that make counting quick, so they get a grounding of their own.
        try:
            return self.afresh().solver.common(budget=_BUDGET_FOR_COMMON_VARIABLES)
        except OverBudget:
            return {}

    # The number of atoms of a predicate.

    def ever_better(self, signature: Signature, *, wants_most: bool) -> Iterator[int]:
        """Yield ever better numbers of these atoms that solutions have. The last is the optimum."""
        search = self.afresh()
        atoms = search._atoms(signature)
        while (number := search._number_in_some_solution(atoms)) is not None:
            yield number
            no_better = -search._at_least(atoms, number + 1) if wants_most else search._at_least(atoms, number)
            search.grounding.rule_out([no_better])

    def numbers(self, signature: Signature) -> Iterator[int]:
        """Yield each number of these atoms that some solution has."""
        search = self.afresh()
        atoms = search._atoms(signature)
        while (number := search._number_in_some_solution(atoms)) is not None:
            yield number
            search.grounding.rule_out(search._exactly(signature, number))

    def _number_in_some_solution(self, atoms: Sequence[Literal]) -> int | None:
        """Return how many of the atoms hold in one solution, or None if there is no solution."""
        numbered = dict(enumerate(atoms))
        number = None
        for model in self.grounding.models(1):
            number = len(model.true_among(numbered))
        return number

    def _atoms(self, signature: Signature) -> list[Literal]:
        return self.question.atoms(signature, self.grounding, self.program_options)

    def _at_least(self, literals: Sequence[Literal], number: int) -> Literal:
        """Return a new atom that holds if at least so many of the literals do."""
        return self.grounding.derived([literals], number)

    def _exactly(self, signature: Signature, number: int) -> list[Literal]:
        """Return two literals that both hold if exactly so many of these atoms do."""
        atoms = self._atoms(signature)
        return [self._at_least(atoms, number), -self._at_least(atoms, number + 1)]

    # Symmetry.

    @cached_property
    def _total(self) -> int:
        return self.count()

    def is_symmetry(self, turn: Turn) -> bool:
        """Return whether the turn takes every solution to a solution."""
        examples = self.solver.solutions(_EXAMPLES_TURNED)
        for example in examples:
            image = frozenset(turned(variable, turn) for variable in example)
            if not self.solver.possible(self.solver.exactly(image)):
                return False
        if len(examples) < _EXAMPLES_TURNED:
            # Those were all the solutions.
            return True
        return self.within(self.cut._replace(also_turned=turn)).count() == self._total

    def keeps_number(self, signature: Signature, turn: Turn) -> bool:
        """Return whether each solution has as many of these atoms as its turned copy, whatever the helpers are."""
        search = self.afresh(records=True)
        atoms = search._atoms(signature)
        copy_of = search._add_turned_copy(turn)
        # Turning on and on leads back to the start, so if one solution gains atoms, another loses some.
        false_in_the_copy = [-copy_of[atom] for atom in atoms]
        loses_atoms = search._at_least([*atoms, *false_in_the_copy], len(atoms) + 1)
        return not search.solver.possible([loses_atoms])
