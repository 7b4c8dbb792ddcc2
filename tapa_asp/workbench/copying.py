"""Copies ground rules of one program into the grounding of another, which is called the host."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count

from ..model.marks import Signature
from ..solver.ground.program import GroundProgram, GroundRule, Literal
from ..solver.grounding import Grounding

# Until the host numbers them, its own literals and the new ones are told from those of the copied program by size.
_HOST_OFFSET = 2**40
_FIRST_NEW_ATOM = 2**41

Conditions = Sequence[Sequence[Literal]]
"""An atom is chosen if all the host's literals in one of these lists hold."""
Chooser = Callable[[Literal], Conditions | None]
"""A chooser says when an atom of a choice rule is chosen in the copy. None leaves the atom free."""


def copy_rules(
    ground: GroundProgram, roots: Iterable[Literal], host: Grounding, alike: Mapping[Literal, Literal], chooser: Chooser
) -> dict[Literal, Literal]:
    """Copy the roots with all that they rest on, down to the atoms in `alike`. Return the host's literal for each."""
    in_host: dict[Literal, Literal] = {}
    for atom, literal in alike.items():
        in_host[atom] = literal
        in_host[-atom] = -literal
    waiting = list(roots)
    new_atoms: list[Literal] = []
    rules: list[GroundRule] = []
    copied_rules: set[int] = set()
    unused_atoms = count(_FIRST_NEW_ATOM)
    # The list grows while it is read.
    for literal in waiting:
        if literal in in_host:
            continue
        atom = abs(literal)
        new_atoms.append(atom)
        # `extend` fills these in.
        in_host[atom] = 0
        in_host[-atom] = 0
        for index in ground.defining.get(atom, ()):
            rule = ground.rules[index]
            waiting += rule.body
            if not rule.is_choice:
                waiting += rule.heads
                if index not in copied_rules:
                    copied_rules.add(index)
                    rules.append(rule)
                continue
            conditions = chooser(atom)
            if conditions is None:
                rules.append(rule._replace(heads=[atom]))
                continue
            body = next(unused_atoms)
            new_atoms.append(body)
            rules.append(rule._replace(heads=[body], chooses=False, is_choice=False))
            for literals in conditions:
                marked = {_HOST_OFFSET + x: x for x in literals}
                in_host.update(marked)
                rules.append(GroundRule([atom], [body, *marked]))
    host.extend(rules, new_atoms, in_host)
    return in_host


def alike_atoms(
    source: Grounding, host: Grounding, predicates: Mapping[Signature, Signature]
) -> dict[Literal, Literal]:
    """Return the host's literal for each atom of these predicates, which come with their names in the host."""
    alike = {}
    for predicate, name_in_host in predicates.items():
        in_host = host.atoms(*name_in_host)
        for arguments, literal in source.atoms(*predicate).items():
            if arguments in in_host:
                alike[literal] = in_host[arguments]
    return alike


def any_of(grounding: Grounding, literals: Iterable[Literal]) -> Literal:
    """Return a new atom that holds if one of these literals does."""
    return grounding.derived([literal] for literal in literals)


def any_unequal(grounding: Grounding, pairs: Iterable[tuple[Literal, Literal]]) -> Literal:
    """Return a new atom that holds if the two literals of some pair differ."""
    bodies = []
    for one, other in pairs:
        if one != other:
            bodies += [[one, -other], [-one, other]]
    return grounding.derived(bodies)
