"""The order of the levels of the decision diagrams: the steps of a plan, with each free helper between two of them.

A diagram must remember a helper from its level to those of the variables that it is tied to. So it stays small only if
each helper lies near them.
"""

from collections import defaultdict
from collections.abc import Mapping

from ...solver.ground.program import Literal
from .constraints import Constraints
from .plan import Plan

_BEFORE_ALL_STEPS = -1


class Levels:
    """The level of each step, and of each free helper in each view."""

    def __init__(self, plan: Plan) -> None:
        helpers_after = defaultdict[int, list[tuple[int, Literal]]](list)
        for view, steps in enumerate(plan.atom_steps):
            for helper, step in _steps_before_helpers(plan.constraints, steps).items():
                helpers_after[step].append((view, helper))

        self.count = 0
        self.of_step: list[int] = []
        self.of_helper: list[dict[Literal, int]] = [{} for _ in plan.atom_steps]
        for step in range(_BEFORE_ALL_STEPS, plan.length):
            if step != _BEFORE_ALL_STEPS:
                self.of_step.append(self._new_level())
            for view, helper in helpers_after[step]:
                self.of_helper[view][helper] = self._new_level()

    def _new_level(self) -> int:
        self.count += 1
        return self.count - 1


def _steps_before_helpers(constraints: Constraints, steps: Mapping[Literal, int]) -> dict[Literal, int]:
    """Return the step after which each free helper comes.

    That is the last step on which the condition of its choice rests. A helper that may be chosen whatever the steps are
    comes where the first violation that rests on it is complete.
    """
    if not constraints.helpers:
        return {}
    open_atoms = [atom for atom in constraints.variables.values() if atom in steps]
    steps_under = constraints.supports({atom: 1 << steps[atom] for atom in open_atoms})

    def last_step(atom: Literal) -> int:
        return steps_under[atom].bit_length() - 1 if steps_under[atom] else _BEFORE_ALL_STEPS

    step_before = {helper: last_step(helper) for helper in constraints.helpers}
    violations = [violation for demand in constraints.demands for violation in demand if steps_under[violation]]
    for violation in sorted(violations, key=last_step):
        for helper in constraints.helpers_under(violation):
            if step_before[helper] == _BEFORE_ALL_STEPS:
                step_before[helper] = last_step(violation)
    return step_before
