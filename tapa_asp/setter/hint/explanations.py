"""Explains one simple step: which technique it is, where to look, and why it holds."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...model.board import Cell, cell_name, cell_names
from ...model.hints import Reason, Technique
from ...model.items import Item
from ...model.phrases import listed
from ...rules.program.named_rules import NamedRule
from ..reasoning.background import Citation
from ..reasoning.connection import Connection
from ..reasoning.constraints import BROKEN, Constraint, Table
from ..reasoning.deductions import Deduction
from ..reasoning.literals import TRUE_LITERALS, Literals, opposite
from ..reasoning.network import Network
from .counts import tally
from .orders import MarkWords, facts
from .rule_words import hint_words, names_place_of, quotation, quoted_rule

# A larger group is named by its size and one of its cells.
_MOST_CELLS_NAMED = 3
# A rule that reads more cells than two lines of the grid is shown by the cells that it decides.
_MOST_LINES_SHOWN = 2
# A rule without words of its own states what it starts from, if that is so few things among so few cells.
_MOST_FACTS_STATED = 4
_MOST_CELLS_SIFTED = 9
# Beyond this work, a step is taken to need the rest of what it reads.
_WORK_TO_SIFT = 20_000


class Explanation(NamedTuple):
    reason: Reason
    technique: Technique
    cells: Sequence[Cell]
    why: str
    """This is a clause. For a contradiction it says what is wrong, and else why the step holds."""
    outcome: str = ""
    """For a contradiction, this is a clause that can follow "if it were white,"."""


def explanation(step: Deduction, citation: Citation, network: Network, words: MarkWords) -> Explanation:
    """Explain a simple step that cites these rules and clues."""
    clues = citation.clues
    constraint = step.constraint
    assert constraint is not None
    source = constraint.source
    rule = network.rules[source.rules[0]] if source.rules else None
    if rule is None:
        return _of_definition(step, constraint, citation, network, words)
    if isinstance(constraint.whole, Connection):
        return _of_connection(step, constraint.whole, rule, network)
    if rule.name == "clues" and source.clue:
        return _of_clue(step, constraint, source.clue, clues, network)
    if rule.name == "no_pool" and not clues:
        return _of_pool(step, network.cells(constraint.scope), rule)
    return _of_rule(step, constraint, rule, clues, network, words)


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
        return Explanation(reason, "no fit", cells, f"now {name} does not fit{given}", f"{name} would not fit")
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
    # Only a rule that some variant has put into other words has a title.
    since = f", but {quotation(rule)}" if rule.title else ""
    if step.decided == BROKEN:
        return Explanation("pool", "pool", cells, f"now {block} is all shaded{since}", outcome)
    return Explanation("pool", "pool", cells, f"otherwise {outcome}{since}")


def _of_connection(step: Deduction, area: Connection, rule: NamedRule, network: Network) -> Explanation:
    is_wall = rule.name == "connected"
    reason: Reason = "connection" if is_wall else "rule"
    # An area is no single instance of its rule, so words with a placeholder cannot be filled in.
    demand = rule.hint if rule.hint and "{" not in rule.hint else quotation(rule)
    since = "" if is_wall else f", and {demand}"
    if step.decided != BROKEN and not step.decided & ~opposite(area.members):
        cells = network.cells(step.decided)
        cut_off = "it" if len(cells) == 1 else "them"
        why = f"the wall cannot reach {cut_off}" if is_wall else f"there is no way to {cut_off}{since}"
        return Explanation(reason, "cut off", cells, why)

    blocked = 0 if step.decided == BROKEN else opposite(step.decided)
    members = area.shut_in(step.known, step.decided)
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
        rest = " from the rest of the wall" if is_wall else f", but {demand}"
        return Explanation(reason, "cut off", cells, f"now {group} {verb} cut off{rest}", f"{group} would be cut off")
    return Explanation(reason, "way out", cells, f"that is the only way out for {group}{since}")


def _of_definition(
    step: Deduction, constraint: Constraint, citation: Citation, network: Network, words: MarkWords
) -> Explanation:
    """Explain a step by what ties a mark or a helper to the statements that derive it. Those are no named rule."""
    cells = _cells_shown(step, constraint, network)
    # A helper means nothing to a solver, but the rule that settled it does.
    rules = f"the rule {quoted_rule(network.rules[citation.rules[0]])}" if citation.rules else "the rules"
    grounds = _grounds(step, constraint, network, words)
    if step.decided == BROKEN and grounds and not citation.rules:
        clash = f"{grounds}, which cannot be"
        return Explanation("rule", "rule", cells, f"now {clash}", f"it would follow that {clash}")
    if step.decided == BROKEN:
        unmet = _joined(f"now {rules} cannot be met", _place(cells, network))
        why = f"now {grounds}, against {rules}" if grounds else unmet
        return Explanation("rule", "rule", cells, why, f"{rules} could not be met")
    why = f"that follows at once, since {grounds}" if grounds else f"nothing else here meets {rules}"
    return Explanation("rule", "rule", cells, why)


def _of_rule(
    step: Deduction,
    constraint: Constraint,
    rule: NamedRule,
    clues: Collection[Item],
    network: Network,
    words: MarkWords,
) -> Explanation:
    cells = _cells_shown(step, constraint, network)
    technique, count, conjunction = tally(step, constraint, network)
    grounds = ""
    if rule.hint:
        demand = hint_words(rule, constraint.source.instance)
        the_rule = f"the rule that {demand}"
        place = _further_clues(clues, demand)
    else:
        demand = quotation(rule)
        the_rule = f"the rule {quoted_rule(rule)}"
        place = f"for {clue_names(clues)}" if clues else _place(network.cells(constraint.scope), network)
        grounds = "" if clues or count else _grounds(step, constraint, network, words)

    if step.decided != BROKEN:
        why = f"{grounds}, and {demand}" if grounds else _joined(place, demand, count and f"{conjunction} {count}")
        return Explanation("rule", technique, cells, why)
    why = _joined(f"that breaks {the_rule}", place, count and f"since {count}")
    outcome = _joined(f"it would break {the_rule}", place)
    return Explanation("rule", technique, cells, f"now {grounds}, but {demand}" if grounds else why, outcome)


def _further_clues(clues: Collection[Item], demand: str) -> str:
    """Return a phrase that names those clues of which a rule's own words do not speak."""
    further = [clue for clue in clues if not names_place_of(demand, clue)]
    if not further:
        return ""
    return f"{'for' if len(further) == len(clues) else 'given'} {clue_names(further)}"


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _cells_shown(step: Deduction, constraint: Constraint, network: Network) -> list[Cell]:
    """Return the cells that a rule reads. Of too many, return only those that the step decides or needs."""
    cells = network.cells(constraint.scope)
    if len(cells) <= _MOST_LINES_SHOWN * max(network.board.rows, network.board.cols):
        return cells
    needed = _needed(step, network)
    return network.cells(needed if step.decided == BROKEN else needed | step.decided)


def _needed(step: Deduction, network: Network) -> Literals:
    """Return the known cells and marks that a step cannot do without."""
    return step.needed(step.premises & network.visible, _WORK_TO_SIFT)


def _grounds(step: Deduction, constraint: Constraint, network: Network, words: MarkWords) -> str:
    """Return a clause such as "r1c1 and r1c2 are shaded", if a step rests on only a few such facts."""
    reads_helpers = constraint.scope & ~network.visible & ~network.placing
    if reads_helpers or len(network.cells(constraint.scope)) > _MOST_CELLS_SIFTED:
        return ""
    needed = _needed(step, network)
    if needed & network.absent_marks or needed.bit_count() > _MOST_FACTS_STATED:
        return ""
    return facts(network.values(needed), words)


def _place(cells: Sequence[Cell], network: Network) -> str:
    """Return a phrase such as "in row 3" or "at r1c1 and r1c2" for the cells that a rule reads, if it has one."""
    if len(cells) > 2:
        for axis, name in enumerate(("row", "column")):
            number = cells[0][axis]
            if set(cells) == {cell for cell in network.locations if cell[axis] == number}:
                return f"in {name} {number}"
    return f"at {listed(cell_names(cells))}" if 1 < len(cells) <= _MOST_FACTS_STATED else ""


def _span(cells: Sequence[Cell]) -> str:
    """Name a block: a square by two corners, and any other by all its cells."""
    (top, left), (bottom, right) = cells[0], cells[-1]
    if (
        list(cells) == [(top, left), (top, right), (bottom, left), (bottom, right)]
        and bottom - top == right - left == 1
    ):
        return f"from {cell_name(cells[0])} to {cell_name(cells[-1])}"
    return f"of {listed(cell_names(cells))}"
