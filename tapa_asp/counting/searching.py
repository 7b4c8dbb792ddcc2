"""Answers by visiting the solutions, which is right under any rules."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import product
from typing import NamedTuple, Protocol

from ..model.blocks import Columns
from ..model.events import Event, progress
from ..model.marks import Mark, Part, Signature
from ..model.results import Scope
from ..model.turns import Turn, turned
from ..solver.clues.stamping import grounded
from ..solver.engine import OverBudget, raise_if_stopped
from ..solver.ground.program import Literal
from ..solver.oracle import Oracle
from ..solver.problem import SOLVING, Problem
from .question import Question

_BUDGET_FOR_COMMON_PARTS = 20_000
_EXAMPLES_TURNED = 20
# Fewer solutions are counted before other processes have started.
_WORTH_SPLITTING = 200_000
# Pieces differ much in size, so each process takes several.
_PIECES_FOR_A_PROCESS = 8
# The #edge statements of a copy get nodes of their own.
_COPIED_NODES = 2**20


class Cut(NamedTuple):
    """What a search is narrowed to, beyond the conditions of its question."""

    numbers: Mapping[Signature, int] = {}
    """So many atoms of each predicate hold."""
    leading: Sequence[Turn] = ()
    """One solution is left of those that these turn into each other."""
    also_turned: Turn | None = None
    """Each solution is one when it is turned so, too."""
    parts: Mapping[Part, bool] = {}


class Piece(NamedTuple):
    """All that another process needs for the same search."""

    scope: Scope
    by: Signature | None
    cut: Cut


class Splitter(Protocol):
    @property
    def processes(self) -> int: ...

    def run(
        self, problem: Problem, pieces: Sequence[Piece], limit: int | None, at_once: int
    ) -> Generator[tuple[int, Event], None, None]:
        """The events of all pieces as they come, each with the number of its piece. See `listing.piece`."""


UNCUT = Cut()


class Search:
    def __init__(
        self, question: Question, cut: Cut = UNCUT, splitter: Splitter | None = None, records: bool = False
    ) -> None:
        self.question, self.cut, self.splitter = question, cut, splitter
        self.is_exhausted, self.found = False, 0
        """Of the latest count, even if it was stopped."""
        problem, facts = question.problem, ""
        self.purpose = question.purpose._replace(tools=("leaders",)) if cut.leading else question.purpose
        if cut.leading:
            facts = _image_facts(Search(question).oracle.parts, cut.leading)
        records |= cut.also_turned is not None
        is_usual = self.purpose == SOLVING and not records
        self.solver = solver = grounded(problem) if is_usual else problem.ground(self.purpose, facts, records=records)
        demands = [*question.conditions(solver), *(x for pair in cut.numbers.items() for x in self._exactly(*pair))]
        for literal in demands:
            solver.rule_out([-literal])
        if cut.also_turned is not None:
            self._copy(cut.also_turned)
        for literal in self.oracle.assume(cut.parts) if cut.parts else ():
            solver.rule_out([-literal])

    @cached_property
    def oracle(self) -> Oracle:
        return Oracle(self.solver, self.question.problem.puzzle)

    @cached_property
    def columns(self) -> Columns:
        return Columns(self.question.problem.puzzle, self.oracle.marks)

    def within(self, cut: Cut, records: bool = False) -> Search:
        return Search(self.question, cut, self.splitter, records)

    def atoms(self, signature: Signature) -> list[Literal]:
        return self.question.atoms(signature, self.solver, self.purpose)

    def _at_least(self, atoms: Sequence[Literal], number: int) -> Literal:
        return self.solver.derived([atoms], number)

    def _exactly(self, signature: Signature, number: int) -> list[Literal]:
        atoms = self.atoms(signature)
        return [self._at_least(atoms, number), -self._at_least(atoms, number + 1)]

    def _copy(self, turn: Turn) -> dict[Literal, Literal]:
        """Adds the whole program once more, for the turned solution. Returns the copy of each literal."""
        solver, parts, own = self.solver, self.oracle.literals, dict[Literal, Literal]()
        rules, edges = solver.ground.rules[:], solver.ground.edges[:]
        literals = [*(x for rule in rules for x in (*rule.heads, *rule.body)), *(x for e in edges for x in e.condition)]
        tallied = (atom for signature in self.question.tallied for atom in self.atoms(signature))
        solver.extend(rules, sorted({*map(abs, literals), *parts.values(), *tallied}), own)
        moved = (
            edge._replace(source=edge.source + _COPIED_NODES, target=edge.target + _COPIED_NODES) for edge in edges
        )
        solver.direct((), moved, own)
        copies = {part: own[literal] for part, literal in parts.items()}
        for part, literal in parts.items():
            copy = copies.pop(turned(part, turn), None)
            for clash in ([literal, -copy], [-literal, copy]) if copy else ([literal],):
                solver.rule_out(clash)
        for copy in copies.values():
            solver.rule_out([copy])
        return own

    def common(self) -> dict[Part, bool]:
        """The parts that are alike in all solutions, if that is quick to tell."""
        # On its own grounding, since these questions change the settings that make counting quick.
        with suppress(OverBudget):
            return self.within(self.cut).oracle.common(budget=_BUDGET_FOR_COMMON_PARTS)
        return {}

    def pieces(self) -> list[Piece]:
        """Each solution lies in just one of them."""
        assert self.splitter
        common, depth = self.common(), (self.splitter.processes * _PIECES_FOR_A_PROCESS - 1).bit_length()
        loose = [part for part in self.oracle.parts if part not in common]
        chosen = loose[:: max(len(loose) // depth, 1)][:depth]
        cubes = (dict(zip(chosen, values, strict=True)) for values in product((False, True), repeat=len(chosen)))
        return [Piece(self.question.scope, self.question.by, self.cut._replace(parts=parts)) for parts in cubes]

    def count(self, limit: int | None = None) -> int:
        is_long = self.splitter and (limit is None or limit > _WORTH_SPLITTING)
        self.found = 0
        raise_if_stopped()
        try:
            self.solver.count(_WORTH_SPLITTING if is_long else limit)
        finally:
            self.found, self.is_exhausted = self.solver.models_found, self.solver.exhausted
        if self.splitter and is_long and not self.is_exhausted:
            self._count_in_pieces(self.splitter, limit)
        return self.found

    def _count_in_pieces(self, splitter: Splitter, limit: int | None) -> None:
        counts: dict[int, int] = {}
        events = splitter.run(self.question.problem, self.pieces(), limit, 0)
        for number, event in events:
            if isinstance(event, dict) and "count" in event:
                counts[number] = event["count"]
                total = sum(counts.values())
                self.found = max(self.found, min(total, limit or total))
                progress.stage = f"{self.found:,} visited"
                if self.found == limit:
                    events.close()
        self.is_exhausted, progress.stage = self.found != limit, ""

    def _number_in_one(self, atoms: Sequence[Literal]) -> int | None:
        numbered = dict(enumerate(atoms))
        return next(iter([len(model.true_among(numbered)) for model in self.solver.models(1)]), None)

    def ever_better(self, signature: Signature, wants_most: bool) -> Iterator[int]:
        """Numbers of atoms that solutions have. The last is the best."""
        search = self.within(self.cut)
        atoms = search.atoms(signature)
        while (number := search._number_in_one(atoms)) is not None:
            yield number
            no_better = -search._at_least(atoms, number + 1) if wants_most else search._at_least(atoms, number)
            search.solver.rule_out([no_better])

    def numbers(self, signature: Signature) -> Iterator[int]:
        """Each number of atoms that some solution has."""
        search = self.within(self.cut)
        while (number := search._number_in_one(search.atoms(signature))) is not None:
            yield number
            search.solver.rule_out(search._exactly(signature, number))

    @cached_property
    def _total(self) -> int:
        return self.count()

    def is_symmetry(self, turn: Turn) -> bool:
        oracle = self.oracle
        images = [frozenset(turned(part, turn) for part in wall) for wall in oracle.walls(_EXAMPLES_TURNED)]
        if not all(oracle.possible(oracle.exactly(image)) for image in images):
            return False
        return len(images) < _EXAMPLES_TURNED or self.within(self.cut._replace(also_turned=turn)).count() == self._total

    def keeps_number(self, signature: Signature, turn: Turn) -> bool:
        """Whether each solution has as many of these atoms as its turned copy, whatever the helpers are."""
        search = self.within(self.cut, records=True)
        atoms, copy = search.atoms(signature), search._copy(turn)
        # Turning on leads back to the start. So if some solution loses atoms, another gains some.
        return not search.oracle.possible([search._at_least([*atoms, *(-copy[x] for x in atoms)], len(atoms) + 1)])


def _image_facts(parts: Sequence[Part], turns: Iterable[Turn]) -> str:
    def term(part: Part) -> str:
        return part if isinstance(part, Mark) else f"({part[0]},{part[1]})"

    facts = []
    for number, turn in enumerate(turns):
        moved = ((part, image) for part in parts if (image := turned(part, turn)) != part)
        facts += [f"image({number},{i},{term(part)},{term(image)})." for i, (part, image) in enumerate(moved, 1)]
    return "".join(facts)
