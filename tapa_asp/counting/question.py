"""The options that ask about the solutions, checked against the rules in use."""

from collections.abc import Iterator, Sequence

from ..model.errors import InputError
from ..model.events import Event, note
from ..model.marks import Signature
from ..model.messages import Place, did_you_mean, quoted
from ..model.phrases import listed
from ..model.results import Scope
from ..rules.program.conditions import HOLDS, condition
from ..rules.program.options import ProgramOptions, SpeedRules
from ..rules.shortcuts import shortcuts_for
from ..rules.vocabulary import PUBLIC, show
from ..solver.ground.program import Literal
from ..solver.grounding import Grounding
from ..solver.problem import Problem

EVERY_SOLUTION = Scope()


class Question:
    """A problem, the solutions that are asked about, and the predicates that its program must keep for that."""

    def __init__(
        self,
        problem: Problem,
        scope: Scope = EVERY_SOLUTION,
        by: Signature | None = None,
        shown: Sequence[Signature] = (),
    ) -> None:
        self.scope = scope
        self.by = by
        self.shown = tuple(shown)
        self.counted = _counted_predicates(scope, by)
        """The atoms of these predicates are counted. Each comes with the option that names it."""
        asked = _predicates_in_conditions(scope) | self.counted
        helpers = {signature for variant in problem.rules.variants for signature in variant.helpers}

        # A shortcut keeps the solutions, but it may change which helpers are true in them.
        asks_about_base_helpers = bool(asked.keys() - PUBLIC - helpers)
        asks_about_variant_helpers = bool(asked.keys() & helpers)
        self.problem = _without_shortcuts(problem) if asks_about_base_helpers else problem
        program_options = ProgramOptions(
            reads=(*shown, *asked), speed=SpeedRules.NONE if asks_about_variant_helpers else SpeedRules.ALL
        )

        for signature, option in asked.items():
            self._check_is_defined_once(signature, program_options, Place(option, 0))
        self.program_options = program_options._replace(conditions=scope.where)

    def _check_is_defined_once(self, signature: Signature, program_options: ProgramOptions, place: Place) -> None:
        program = self.problem.program(program_options)
        name = show(signature)
        owners = program.names_for(signature).values()
        if not owners:
            hint = did_you_mean(name, program.known_predicates)
            raise InputError(f"no active rule defines the predicate {name}.{hint}", place)
        if len(owners) > 1:
            raise InputError(f"{listed(owners)} each have a {name} of their own. Rename it in a copy of one.", place)

    def conditions(self, grounding: Grounding) -> list[Literal]:
        """Return a literal for each --where. One that has no ground atom gets a literal that never holds."""
        if not self.scope.where:
            return []
        atoms = grounding.atoms(*HOLDS)
        return [atoms.get((number,)) or grounding.derived([]) for number in range(len(self.scope.where))]

    def atoms(self, signature: Signature, grounding: Grounding, program_options: ProgramOptions) -> list[Literal]:
        """Return the ground atoms of a predicate, under whatever name it has in the program."""
        (name,) = self.problem.program(program_options).names_for(signature)
        _, arity = signature
        return list(grounding.atoms(name, arity).values())

    def check_counted_atoms_exist(self, grounding: Grounding) -> None:
        for signature, option in self.counted.items():
            if not self.atoms(signature, grounding, self.program_options):
                reason = f"{show(signature)} is never true: the rules derive no such atom for this puzzle."
                raise InputError(f"{option} {reason}")

    def notes_on_impossible_conditions(self, grounding: Grounding) -> Iterator[Event]:
        if not self.scope.where:
            return
        possible = grounding.atoms(*HOLDS)
        for number, text in enumerate(self.scope.where):
            if (number,) not in possible:
                yield note(f"--where {quoted(text)} cannot hold on this grid, whatever is shaded.")

    def is_settled(self, signature: Signature) -> bool:
        """Return whether a solution says which atoms of this predicate hold. In doubt, return False."""
        program = self.problem.program(self.program_options)
        _, arity = signature
        predicates = [(name, arity) for name in program.names_for(signature)]
        helpers_below = program.dependencies.below(predicates, program.solution) - program.solution
        return program.dependencies.are_fixed(helpers_below)


def _counted_predicates(scope: Scope, by: Signature | None) -> dict[Signature, str]:
    options = {scope.most: "--most", scope.fewest: "--fewest", by: "--by"}
    return {signature: option for signature, option in options.items() if signature}


def _predicates_in_conditions(scope: Scope) -> dict[Signature, str]:
    found = {}
    for number, text in enumerate(scope.where):
        for signature in sorted(condition(number, text).reads):
            found[signature] = "--where"
    return found


def _without_shortcuts(problem: Problem) -> Problem:
    """Return the problem as under --plain, with the warnings and times that it has gathered."""
    plain = problem.with_shortcuts(shortcuts_for(problem.puzzle.rule_files, plain=True))
    plain.warnings = problem.warnings
    plain.stage_seconds = problem.stage_seconds
    return plain
