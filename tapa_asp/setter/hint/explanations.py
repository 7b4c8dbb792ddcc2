"""Explains one simple step: which technique it is, where to look, and why it holds."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...model.board import Cell, cell_name, cell_names
from ...model.graphs import reached
from ...model.hints import Reason, Technique
from ...model.items import Item
from ...model.phrases import listed, plural
from ...rules.files.source_text import PLACEHOLDER
from ...rules.program.named_rules import NamedRule
from ..reasoning.connection import Connection
from ..reasoning.constraints import BROKEN, Constraint, Formula, Table
from ..reasoning.deductions import Deduction
from ..reasoning.gates import EVERY, Gate, OneMore
from ..reasoning.literals import TRUE_LITERALS, Literals, opposite
from ..reasoning.network import Network

# A larger group is named by its size and one of its cells.
_MOST_CELLS_NAMED = 3
# A rule that reads more cells than two lines of the grid is shown by the cells that it decides.
_MOST_LINES_SHOWN = 2


class Explanation(NamedTuple):
    reason: Reason
    technique: Technique
    cells: Sequence[Cell]
    why: str
    """This is a clause. For a contradiction it says what is wrong, and else why the step holds."""
    outcome: str = ""
    """For a contradiction, this is a clause that can follow "if it were white,"."""


def explanation(step: Deduction, clues: Collection[Item], network: Network) -> Explanation:
    """Explain a simple step that cites these clues."""
    constraint = step.constraint
    assert constraint is not None
    source = constraint.source
    rule = network.rules[source.rules[0]] if source.rules else None
    if rule and isinstance(constraint.whole, Connection):
        return _of_connection(step, constraint.whole, rule, network)
    if rule and rule.name == "clues" and source.clue:
        return _of_clue(step, constraint, source.clue, clues, network)
    if rule and rule.name == "no_pool" and not clues:
        return _of_pool(step, network.cells(constraint.scope), rule)
    return _of_rule(step, constraint, rule, clues, network)


def clue_names(clues: Collection[Item], most: int = 4) -> str:
    """Return a phrase such as "the clues 3 in r1c1 and 24 in r2c3"."""
    return f"the clue{'s' if len(clues) > 1 else ''} {listed(map(str, sorted(clues)), most)}"


def _of_clue(
    step: Deduction, constraint: Constraint, clue: Item, clues: Collection[Item], network: Network
) -> Explanation:
    others = [other for other in clues if other != clue]
    reason: Reason = "rule" if others else "clue"
    given = f", given {clue_names(others)}" if others else ""
    cells = network.cells(constraint.scope)
    name = clue_names([clue])
    if step.decided == BROKEN:
        return Explanation(reason, "overlap", cells, f"{name} no longer fits{given}", f"{name} would not fit")
    if not isinstance(constraint, Table):
        return Explanation(reason, "overlap", cells, f"nothing else fits {name}{given}")
    ways = {way & network.visible for way in constraint.ways(step.known)}
    if len(ways) == 1:
        return Explanation(reason, "only way", cells, f"there is only one way to fit {name}{given}")
    every_way = "both ways" if len(ways) == 2 else f"all {len(ways)} ways"
    return Explanation(reason, "overlap", cells, f"{every_way} to fit {name} agree on that{given}")


def _of_pool(step: Deduction, cells: Sequence[Cell], rule: NamedRule) -> Explanation:
    block = f"the block {_span(cells)}"
    outcome = f"{block} would be all shaded"
    if step.decided == BROKEN:
        return Explanation("pool", "pool", cells, f"{block} is all shaded", outcome)
    return Explanation("pool", "pool", cells, f"otherwise {outcome}")


def _of_connection(step: Deduction, area: Connection, rule: NamedRule, network: Network) -> Explanation:
    is_wall = rule.name == "connected"
    reason: Reason = "connection" if is_wall else "rule"
    since = "" if is_wall else f", and {_rule_words(rule, ('',))}"
    if step.decided != BROKEN and not step.decided & ~opposite(area.members):
        cells = network.cells(step.decided)
        cut_off = "it" if len(cells) == 1 else "them"
        why = f"the wall cannot reach {cut_off}" if is_wall else f"there is no way to {cut_off}{since}"
        return Explanation(reason, "cut off", cells, why)

    blocked = 0 if step.decided == BROKEN else opposite(step.decided)
    members = area.shut_in(step.known | blocked)
    cells = network.cells(members)
    colour = "shaded" if members & TRUE_LITERALS else "white"
    if len(cells) == 1:
        group = f"the {colour} cell {cell_name(cells[0])}"
    elif len(cells) <= _MOST_CELLS_NAMED:
        group = f"the {colour} cells {listed(cell_names(cells))}"
    else:
        near = network.cells(blocked) or cells
        nearest = min(cells, key=lambda cell: network.board.distance(cell, near[0]))
        group = f"the {len(cells)} {colour} cells at {cell_name(nearest)}"
    if step.decided == BROKEN:
        verb = "is" if len(cells) == 1 else "are"
        rest = " from the rest of the wall" if is_wall else since
        return Explanation(reason, "cut off", cells, f"{group} {verb} cut off{rest}", f"{group} would be cut off")
    return Explanation(reason, "way out", cells, f"that is the only way out for {group}{since}")


def _of_rule(
    step: Deduction, constraint: Constraint, rule: NamedRule | None, clues: Collection[Item], network: Network
) -> Explanation:
    cells = network.cells(constraint.scope)
    place = _place(cells)
    if len(cells) > _MOST_LINES_SHOWN * max(network.board.rows, network.board.cols):
        cells = network.cells(_crucial(step, constraint, network))
    if rule is None:
        words = "the rules that define the marks allow nothing else"
        if step.decided == BROKEN:
            words = "the rules that define the marks do not allow it"
        return Explanation("rule", "rule", cells, words, "the rules that define the marks would be broken")

    technique, count = _counting(step, constraint)
    words = _rule_words(rule, constraint.source.instance)
    if rule.hint:
        why = f"{words}, {'but' if step.decided == BROKEN else 'and'} it {count}" if count else words
    elif count:
        why = f"{place or 'the count'} {count}, and {words}"
    elif clues:
        why = f"for {clue_names(clues)}, {words}"
    else:
        why = f"in {place}, {words}" if place else words
    if step.decided == BROKEN:
        outcome = f"that would break the rule that {words}" if rule.hint else f"that would break a rule: {words}"
        return Explanation("rule", technique, cells, why if count else f"that breaks a rule: {why}", outcome)
    return Explanation("rule", technique, cells, why)


def _crucial(step: Deduction, constraint: Constraint, network: Network) -> Literals:
    """Return what a step decides, and the known literals that it cannot do without."""
    needed = step.needed(step.premises & network.visible)
    return needed if step.decided == BROKEN else needed | step.decided


def _rule_words(rule: NamedRule, instance: Sequence[object]) -> str:
    """Return the rule file's words for one instance of a rule, or else quote the first sentence of its comment."""
    if rule.hint:
        names, *values = instance
        value_of = dict(zip(str(names).split(), values, strict=True))
        return re.sub(PLACEHOLDER, lambda field: str(value_of.get(field[1], field[0])), rule.hint)
    first_sentence = re.split(r"(?<=[a-z0-9)])\. ", rule.description)[0].rstrip(".")
    return f'{rule.title or "Tapa"} says "{first_sentence}"'


def _counting(step: Deduction, constraint: Constraint) -> tuple[Technique, str]:
    """If a step rests on counting alike things, return its technique and a phrase such as "has 3 already"."""
    counters = _counters(constraint)
    if len({gate.literals for gate in counters}) != 1:
        return "rule", ""
    counted = counters[0].literals
    so_far = (step.known & counted).bit_count()
    left = (counted & ~step.known & ~opposite(step.known)).bit_count()
    if step.decided == BROKEN:
        is_too_many = all(OneMore(step.known).value(gate)[0] == EVERY for gate in counters)
        if is_too_many:
            return "full", f"has {so_far}"
        return "needs all", f"can have only {so_far + left}" if left else f"has {so_far}"
    if not step.decided & ~opposite(counted):
        return "full", f"has {so_far} already"
    if not step.decided & ~counted:
        return "needs all", f"has {so_far or 'none'} so far, with {plural(left, 'place')} left"
    return "rule", ""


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


def _place(cells: Sequence[Cell]) -> str:
    """Return the row or the column in which all these cells lie, if there is one."""
    rows = {row for row, _ in cells}
    cols = {col for _, col in cells}
    if len(cells) > 1 and len(rows) == 1:
        return f"row {rows.pop()}"
    if len(cells) > 1 and len(cols) == 1:
        return f"column {cols.pop()}"
    return ""


def _span(cells: Sequence[Cell]) -> str:
    """Name a block: a square by two corners, and any other by all its cells."""
    (top, left), (bottom, right) = cells[0], cells[-1]
    if (
        list(cells) == [(top, left), (top, right), (bottom, left), (bottom, right)]
        and bottom - top == right - left == 1
    ):
        return f"from {cell_name(cells[0])} to {cell_name(cells[-1])}"
    return f"of {listed(cell_names(cells))}"
