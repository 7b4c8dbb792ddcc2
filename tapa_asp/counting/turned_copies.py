"""What a search adds to its program to compare a solution with its turned copy."""

from collections.abc import Iterable, Mapping, Sequence

from ..model.marks import Mark, Variable
from ..model.turns import Turn, turned
from ..solver.ground.program import Literal
from ..solver.grounding import Grounding

# The nodes of a copied #edge are moved by so much, which keeps the two graphs apart.
_NODE_OFFSET = 2**20


def add_turned_copy(
    grounding: Grounding, variables: Mapping[Variable, Literal], turn: Turn, also_copied: Iterable[Literal]
) -> dict[Literal, Literal]:
    """Add the whole ground program once more, for the turned solution, and return the copy of each literal.

    The grounding must have recorded its program. Afterwards its models are the solutions that stay solutions under the
    turn. `also_copied` are atoms that need a copy even if no rule mentions them.
    """
    copy_of = _copy_program(grounding, [*variables.values(), *also_copied])
    unmatched = {variable: copy_of[literal] for variable, literal in variables.items()}
    for variable, literal in variables.items():
        image = unmatched.pop(turned(variable, turn), None)
        if image is None:
            # Its image can never hold, so neither can it.
            grounding.rule_out([literal])
        else:
            grounding.rule_out([literal, -image])
            grounding.rule_out([-literal, image])
    # Nothing that can hold turns into these.
    for image in unmatched.values():
        grounding.rule_out([image])
    return copy_of


def _copy_program(grounding: Grounding, also_copied: Iterable[Literal]) -> dict[Literal, Literal]:
    # The recorded program grows while it is copied.
    rules = list(grounding.recorded.rules)
    edges = list(grounding.recorded.edges)
    atoms = set(also_copied)
    for rule in rules:
        atoms.update(rule.heads, map(abs, rule.body))
    for edge in edges:
        atoms.update(map(abs, edge.condition))
    copy_of: dict[Literal, Literal] = {}
    grounding.extend(rules, sorted(atoms), copy_of)
    moved = [edge._replace(source=edge.source + _NODE_OFFSET, target=edge.target + _NODE_OFFSET) for edge in edges]
    grounding.add_directives((), moved, copy_of)
    return copy_of


def image_facts(variables: Sequence[Variable], turns: Iterable[Turn]) -> str:
    """Write where each turn takes the answer variables that it moves, as asp/tools/leaders.lp reads that."""
    facts = []
    for number, turn in enumerate(turns):
        for position, (variable, image) in enumerate(moved_by(turn, variables), 1):
            facts.append(f"image({number},{position},{_term(variable)},{_term(image)}).")
    return "".join(facts)


def moved_by(turn: Turn, variables: Iterable[Variable]) -> list[tuple[Variable, Variable]]:
    """Return those of the answer variables that the turn moves, each with its image."""
    pairs = ((variable, turned(variable, turn)) for variable in variables)
    return [(variable, image) for variable, image in pairs if image != variable]


def _term(variable: Variable) -> str:
    if isinstance(variable, Mark):
        return variable
    row, col = variable
    return f"({row},{col})"
