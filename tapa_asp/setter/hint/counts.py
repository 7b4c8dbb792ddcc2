"""Tells whether a simple step rests on counting, and what the count is so far."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model.graphs import reached
from ...model.hints import Technique
from ..reasoning.constraints import BROKEN, Constraint, Formula
from ..reasoning.deductions import Deduction
from ..reasoning.gates import EVERY, Gate, OneMore
from ..reasoning.literals import TRUE_LITERALS, Literals, both, opposite
from ..reasoning.network import Network

# Nobody counts two things.
_FEWEST_COUNTED = 3
# Counts are spelled out, since a rule's own words may name a digit: "row 1 needs one 2, and there is one already".
_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Tally(NamedTuple):
    technique: Technique = "rule"
    words: str = ""
    """This is a clause such as "there are three already"."""
    conjunction: str = "and"
    """This joins the clause to what the rule demands."""


def tally(step: Deduction, constraint: Constraint, network: Network) -> Tally:
    """Return what a step counts, if that is cells of one colour or marks. Any other step has no words here."""
    counters = _counters(constraint)
    if len({gate.literals for gate in counters}) != 1:
        return Tally()
    counted = counters[0].literals
    if counted & ~network.visible or counted.bit_count() < _FEWEST_COUNTED:
        return Tally()
    so_far = (step.known & counted).bit_count()
    left = (counted & ~both(step.known)).bit_count()

    if step.decided == BROKEN:
        return _failed_count(counters, step.known, so_far, left)
    # A step that decides none of the counted things rests on a count that can no longer come out right.
    if not step.decided & both(counted):
        return Tally("rule", _failed_count(counters, step.known, so_far, left).words, "but")
    if not step.decided & ~opposite(counted):
        return Tally("full", f"{_there_are(so_far)} already" if so_far else "")
    if not step.decided & ~counted:
        if len(network.cells(counted)) == 1:
            return Tally("needs all", "all others are ruled out")
        places = "one place" if left == 1 else f"{_number(left)} places"
        return Tally("needs all", f"{_there_are(so_far)} so far, with just {places} left")
    return Tally()


def _failed_count(counters: Sequence[Gate], known: Literals, so_far: int, left: int) -> Tally:
    if all(OneMore(known).value(gate)[0] == EVERY for gate in counters):
        return Tally("full", _there_are(so_far))
    if left:
        return Tally("needs all", f"there can be only {_number(so_far + left)}")
    return Tally("needs all", _there_are(so_far) if so_far else "there can be none")


def _counters(constraint: Constraint) -> list[Gate]:
    """Return the counts that a constraint makes, if each counts literals of one sign and nothing else."""
    if not isinstance(constraint, Formula):
        return []
    nodes = reached(
        [constraint.violation], lambda gate: [one.node for one in gate.inputs if isinstance(one.node, Gate)]
    )
    counters = [gate for gate in nodes if gate.counts]
    for gate in counters:
        if gate.inputs or gate.literals & TRUE_LITERALS not in (0, gate.literals):
            return []
    return counters


def _there_are(count: int) -> str:
    return f"there {'is' if count <= 1 else 'are'} {_number(count)}"


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
