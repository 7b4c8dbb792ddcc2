"""What the rules ask of a solution, as it is read off the ground program.

A violation is a ground atom that holds when one instance of a constraint is broken. A solution has none.
"""

from collections.abc import Iterable, Iterator, Mapping

from ...model.marks import Mark, Signature, Variable
from ...rules.program.options import ConstraintMode
from ...rules.shortcuts import Shortcut
from ...solver.areas import Area, AreaFinder
from ...solver.ground.program import DONE, Literal
from ...solver.ground.tables import bits
from ...solver.incremental import IncrementalSolver
from ..question import Question
from .errors import RuledOut

# One constraint may rest on so many free helpers. With more, as for polyominoes, the diagrams grow too large.
_MOST_HELPERS = 32

Component = list[Literal]
"""A component is one atom, or several that rest on each other in a loop."""
Demand = list[Literal]
"""A demand is met if none of its violations holds, for some choice of the free helpers that they rest on."""


class Constraints:
    """The rules of a question as connected areas and demands. Making it raises RuledOut if a rule is neither."""

    def __init__(self, question: Question) -> None:
        problem = question.problem
        reason = problem.shortcuts.reason_against(Shortcut.SWEEP)
        if reason:
            raise RuledOut(reason)
        # In a switchable program, each constraint derives a violation in place of forbidding.
        program_options = question.program_options._replace(tools=("switches",), constraints=ConstraintMode.SWITCHABLE)
        self._grounding = problem.ground(program_options, records=True)
        self._program = problem.program(program_options)
        self._solver = IncrementalSolver(self._grounding, problem.puzzle)
        self.ground = self._grounding.recorded

        # First find all violations. The solution's own variables and the conditions of --where add some.
        self._rule_names = self._violations_of_the_rules()
        """This has all violations, each with the name of its rule."""
        self._refuse_other_ways_to_forbid()
        self.variables = self._solver.atoms_in_rules()
        """This has the atom of each cell and mark that can hold."""
        self._refuse_marks_in_loops()
        for violation in self._violations_of_marks():
            self._rule_names[violation] = "the answer"
        for condition in question.conditions(self._grounding):
            self._rule_names[self._grounding.derived([[-condition]])] = "--where"

        # Then take out the violations which say that cells are connected, since the sweep follows those itself.
        finder = AreaFinder(self._grounding, self.variables.values())
        self.counted: dict[Signature, list[Literal]] = {}
        """For each predicate that the question counts, this has a literal for each of its atoms."""
        counted_atoms: list[Literal] = []
        for signature in question.counted:
            literals = [finder.simplest(atom) for atom in question.atoms(signature, self._grounding, program_options)]
            self.counted[signature] = literals
            counted_atoms += map(abs, literals)
        self.areas = self._take_out_areas(finder, counted_atoms)

        # What is left will become decision diagrams.
        area_atoms = [abs(literal) for area in self.areas for literal in area.members]
        self.watched = sorted({*counted_atoms, *area_atoms}.difference(self.variables.values()))
        """These atoms are no answer variables, but a sweep must see their values, so each gets a step."""
        violations = sorted(self._rule_names)
        self.components = self._components_under([*violations, *self.watched])
        """These hold all atoms under the violations and the watched atoms, each after those that it rests on."""
        self.helpers = [atom for component in self.components for atom in component if self._is_chosen(atom)]
        """These are the free helpers."""
        self._helper_bits = self.supports({helper: 1 << index for index, helper in enumerate(self.helpers)})
        """For each atom, this has a bit for each of the free helpers that it rests on."""
        self.demands = self._demands(violations)

    def _violations_of_the_rules(self) -> dict[Literal, str]:
        names = {}
        for (rule_number, _, _), atom in self._grounding.atoms("_broken", 3).items():
            names[atom] = self._program.rules[rule_number].name
        return names

    def _refuse_other_ways_to_forbid(self) -> None:
        """Make sure that the violations say all that the program forbids."""
        for violation, name in self._rule_names.items():
            if self._is_chosen(violation):
                raise RuledOut(f"{name}: it depends on its own negation, or is an #edge or a disjunction")
        if (
            self._has_constraint_without_switch()
            or self._program.dependencies.unstratified()
            or not all(self.ground.is_free(atom) for atom in self._cell_atoms())
        ):
            raise RuledOut("a rule depends on its own negation, or the base rules leave no free choice of the shading")

    def _has_constraint_without_switch(self) -> bool:
        switches = set(self._grounding.atoms("_on", 2).values())
        constraints = (rule for rule in self.ground.rules if not rule.heads and not rule.chooses)
        return any(switches.isdisjoint(rule.body) for rule in constraints)

    def _cell_atoms(self) -> list[Literal]:
        return [atom for variable, atom in self._solver.literals.items() if not isinstance(variable, Mark)]

    def _mark_atoms(self) -> list[Literal]:
        return [self.variables[mark] for mark in self._solver.marks]

    def _is_chosen(self, atom: Literal) -> bool:
        return any(rule.chooses for rule in self.ground.rules_for(atom))

    def _has_disjunction(self, atoms: Iterable[Literal]) -> bool:
        rules = (rule for atom in atoms for rule in self.ground.rules_for(atom))
        return any(rule.chooses and not rule.is_choice for rule in rules)

    def _refuse_marks_in_loops(self) -> None:
        marks = set(self._mark_atoms())
        visited = dict.fromkeys(self._cell_atoms(), DONE)
        for mark in sorted(marks):
            for component in self.ground.components_under(mark, visited):
                if marks.isdisjoint(component):
                    continue
                is_loop = len(component) > 1 or component[0] in self.ground.read_by(component)
                if is_loop or self._has_disjunction(component):
                    raise RuledOut("a mark of the answer rests on itself, or on a disjunction")

    def _violations_of_marks(self) -> Iterator[Literal]:
        """Yield new violations that tie each mark to its rules, since the sweep sets a mark freely."""
        for atom in self._mark_atoms():
            rules = self.ground.rules_for(atom)
            may_hold = self._grounding.defined(rules)
            yield self._grounding.derived([[atom, -may_hold]])
            deriving_rules = [rule for rule in rules if not rule.chooses]
            if deriving_rules:
                must_hold = self._grounding.defined(deriving_rules)
                yield self._grounding.derived([[-atom, must_hold]])

    def _take_out_areas(self, finder: AreaFinder, counted_atoms: list[Literal]) -> list[Area]:
        """Find the connected areas, and drop the violations that they take the place of."""
        components = self._components_under([*self._rule_names, *counted_atoms])
        areas = list(finder.areas(components, self._rule_names.keys(), counted_atoms))
        self.ground.finish()
        for area in areas:
            name = self._rule_names[area.replaced_violations[0]]
            self._rule_names.update(dict.fromkeys(area.new_violations, name))
        for area in areas:
            for violation in area.replaced_violations:
                self._rule_names.pop(violation, None)
        return areas

    def _components_under(self, atoms: Iterable[Literal]) -> list[Component]:
        """Return these atoms and all that they rest on, down to the answer variables, with the lowest first."""
        visited = dict.fromkeys(self.variables.values(), DONE)
        components: list[Component] = []
        for atom in atoms:
            components += self.ground.components_under(atom, visited)
        return components

    def _demands(self, violations: list[Literal]) -> list[Demand]:
        """Make a demand of each violation, or of several that rest on the same free helper."""
        if any(self._helper_bits[atom] for atom in self.watched) or self._has_disjunction(self.helpers):
            reason = "what is counted or joined rests on a free choice, or a rule on a disjunction"
            raise RuledOut(reason + self._in_which_variants())
        demands = [[violation] for violation in violations if not self._helper_bits[violation]]
        return demands + self._tied_by_helpers(violations)

    def _tied_by_helpers(self, violations: list[Literal]) -> list[Demand]:
        """Group the violations that share free helpers."""
        # The key of a group has a bit for each of its helpers.
        groups: dict[int, list[Literal]] = {}
        for violation in violations:
            own_bits = self._helper_bits[violation]
            if not own_bits:
                continue
            if own_bits.bit_count() > _MOST_HELPERS:
                reason = f"{self._rule_names[violation]}: it ties more than {_MOST_HELPERS} free choices"
                raise RuledOut(reason + self._in_which_variants())
            overlapping = [key for key in groups if key & own_bits]
            merged_bits = own_bits
            merged = []
            for key in overlapping:
                merged_bits |= key
                merged += groups.pop(key)
            groups[merged_bits] = [*merged, violation]
        return list(groups.values())

    def helpers_under(self, atom: Literal) -> list[Literal]:
        """Return the free helpers that the atom rests on."""
        return [self.helpers[bit.bit_length() - 1] for bit in bits(self._helper_bits[atom])]

    def _in_which_variants(self) -> str:
        """Return the end of a sentence that names the variants with a free choice, if there are any."""
        names = []
        for file in self._program.files:
            has_choice = any(statement.dependency.chooses for statement in file.statements)
            if has_choice and file.variant and file.variant.name not in names:
                names.append(file.variant.name)
        return f" in {' or '.join(names)}" if names else ""

    def supports(self, bit_of: Mapping[Literal, int]) -> dict[Literal, int]:
        """Given a bit for some atoms, return for every atom the bits of all those that it rests on."""
        support = dict.fromkeys(self.variables.values(), 0)
        support.update(bit_of)
        for component in self.components:
            union = 0
            for atom in (*component, *self.ground.read_by(component)):
                union |= support.get(atom, 0)
            for atom in component:
                support[atom] = union
        return support

    def constants(self, fixed: Mapping[Variable, bool]) -> dict[Literal, bool]:
        """Return the values of the fixed answer variables, and of the watched atoms that rest on those alone."""
        values = {atom: fixed[variable] for variable, atom in self.variables.items() if variable in fixed}
        open_atoms = [atom for variable, atom in self.variables.items() if variable not in fixed]
        rests_on_open_atoms = self.supports(dict.fromkeys(open_atoms, 1))
        settled = {atom: atom for atom in self.watched if not rests_on_open_atoms[atom]}
        if settled:
            values.update(dict.fromkeys(settled, False))
            # They are alike in all models that have the fixed values, so any one will do.
            for model in self._grounding.models(1, self._solver.assume(fixed)):
                values.update(dict.fromkeys(model.true_among(settled), True))
        return values
