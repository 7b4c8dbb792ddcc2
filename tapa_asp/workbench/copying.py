"""Copies ground rules of one program into the solver of another."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count

from ..solver.engine import Solver
from ..solver.ground.program import GroundProgram, GroundRule, Literal

# The literals of the host, and new ones, are kept apart from those of the copied program by their size.
_HOST, _NEW = 2**40, 2**41

Choice = Callable[[Literal], Sequence[Sequence[Literal]] | None]
"""When an atom is chosen: if all the host's literals of one of these lists hold. None leaves it free."""


def copied(
    ground: GroundProgram, roots: Iterable[Literal], host: Solver, alike: Mapping[Literal, Literal], choice: Choice
) -> dict[Literal, Literal]:
    """The host's number for each literal. The roots are copied with all that they rest on, down to what is `alike`."""
    own = {sign * atom: sign * literal for atom, literal in alike.items() for sign in (1, -1)}
    waiting, new, rules, seen, numbers = list(roots), list[Literal](), list[GroundRule](), set[int](), count(_NEW)
    for atom in (abs(literal) for literal in waiting if literal not in own):
        new.append(atom)
        own[atom] = own[-atom] = 0
        for index in ground.defining.get(atom, ()):
            rule = ground.rules[index]
            waiting += rule.body
            if not rule.is_choice:
                rules += [] if index in seen else [rule]
                waiting += rule.heads
                seen.add(index)
            elif (conditions := choice(atom)) is None:
                rules.append(rule._replace(heads=[atom]))
            else:
                new.append(body := next(numbers))
                rules.append(rule._replace(heads=[body], chooses=False, is_choice=False))
                for literals in conditions:
                    own |= {_HOST + literal: literal for literal in literals}
                    rules.append(GroundRule([atom], [body, *(_HOST + literal for literal in literals)]))
    host.extend(rules, new, own)
    return own
