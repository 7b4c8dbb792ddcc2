"""What is asked about the solutions, checked against the rules in use."""

from collections.abc import Iterator, Sequence
from itertools import starmap

from ..model.errors import InputError
from ..model.events import Event, note
from ..model.marks import Signature
from ..model.messages import Place, did_you_mean, quoted
from ..model.results import Scope
from ..model.words import listed
from ..rules.program.conditions import HOLDS, condition
from ..rules.program.selection import Purpose
from ..rules.shortcuts import shortcuts_for
from ..rules.vocabulary import PUBLIC, show
from ..solver.engine import Solver
from ..solver.ground.program import Literal
from ..solver.problem import Problem

EVERY_SOLUTION = Scope()


class Question:
    def __init__(
        self,
        problem: Problem,
        scope: Scope = EVERY_SOLUTION,
        by: Signature | None = None,
        shown: Sequence[Signature] = (),
    ) -> None:
        self.scope, self.by, self.shown = scope, by, tuple(shown)
        options = {scope.most: "--most", scope.fewest: "--fewest", by: "--by"}
        self.tallied = {signature: option for signature, option in options.items() if signature}
        """The predicates whose atoms are counted, each with the option that names it."""
        bodies = starmap(condition, enumerate(scope.where))
        asked = {signature: "--where" for body in bodies for signature in sorted(body.reads)} | self.tallied
        helpers = {signature for variant in problem.rules.variants for signature in variant.helpers}
        # A shortcut keeps the solutions, but may change what else is true in them.
        if asked.keys() - PUBLIC - helpers:
            plain = problem.by(shortcuts_for(problem.puzzle.rule_files, plain=True))
            plain.warnings, plain.stage_seconds, problem = problem.warnings, problem.stage_seconds, plain
        self.problem = problem
        purpose = Purpose(reads=(*shown, *asked), speed="none" if asked.keys() & helpers else "all")
        for signature, option in asked.items():
            self._check(signature, purpose, Place(option, 0))
        self.purpose = purpose._replace(conditions=scope.where)

    def _check(self, signature: Signature, purpose: Purpose, place: Place) -> None:
        program, name = self.problem.program(purpose), show(signature)
        if not (owners := program.names_for(signature).values()):
            hint = did_you_mean(name, program.known_predicates)
            raise InputError(f"no active rule defines the predicate {name}.{hint}", place)
        if len(owners) > 1:
            raise InputError(f"{listed(owners)} each have a {name} of their own. Rename it in a copy of one.", place)

    def conditions(self, solver: Solver) -> list[Literal]:
        """They must all hold."""
        atoms = solver.atoms(*HOLDS) if self.scope.where else {}
        return [atoms.get((number,)) or solver.derived([]) for number in range(len(self.scope.where))]

    def atoms(self, signature: Signature, solver: Solver, purpose: Purpose) -> list[Literal]:
        (name,) = self.problem.program(purpose).names_for(signature)
        return list(solver.atoms(name, signature[1]).values())

    def remarks(self, solver: Solver) -> Iterator[Event]:
        """On what can never hold."""
        for signature, option in self.tallied.items():
            if not self.atoms(signature, solver, self.purpose):
                reason = f"{show(signature)} is never true: the rules derive no such atom for this puzzle."
                raise InputError(f"{option} {reason}")
        possible = solver.atoms(*HOLDS) if self.scope.where else {}
        for text in (text for number, text in enumerate(self.scope.where) if (number,) not in possible):
            yield note(f"--where {quoted(text)} cannot hold on this grid, whatever is shaded.")

    def is_settled(self, signature: Signature) -> bool:
        """Whether a solution says which of these atoms hold. In doubt, False."""
        program = self.problem.program(self.purpose)
        nodes = [(name, signature[1]) for name in program.names_for(signature)]
        return program.dependencies.are_fixed(program.dependencies.below(nodes, program.solution) - program.solution)
