"""A deduction as a step, in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..model.board import Cell, Extra, Spot, cell_name, cells_and_extras
from ..model.marks import Part, cells_and_marks, part_names
from ..model.puzzle import Puzzle
from ..model.results import Step, StepKind
from ..model.words import listed
from ..rules.program.switches import Rule
from .table_steps import Deduction

_FEW_CLUES = 3
_BASE_RULE_PHRASES = {
    "no_pool": "no {block} may be all shaded",
    "connected": "the wall must be connected",
    "white_clues": "a clue cell is white",
}


def wrong_marks_step(corrections: Mapping[Part, bool]) -> Step:
    names = listed(part_names(corrections))
    text = f"Wrong mark{'s' if len(corrections) > 1 else ''} in {names}. {_orders(corrections)}."
    return _step("wrong mark", corrections, (), (), text)


def deduction_step(deduction: Deduction, rules: Sequence[Rule], puzzle: Puzzle) -> Step:
    printed = puzzle.printed
    cited = [rules[switch.rule] for switch in deduction.reasons if switch.rule is not None]
    clues = sorted({switch.clue for switch in deduction.reasons if switch.clue and switch.clue in printed})
    others = list(dict.fromkeys(_phrase(rule, puzzle) for rule in cited if rule.name != "clues"))
    kind = _kind(len(clues), bool(others))
    aim = "every other case contradicts" if kind == "case split" else "nothing else fits"
    named = listed(
        f"{printed[spot]} {f'at {spot}' if isinstance(spot, Extra) else f'in {cell_name(spot)}'}" for spot in clues
    )
    because = f": {aim} the clue{'s' if len(clues) > 1 else ''} {named}" if clues else ""
    because += f", since {listed(others)}" if others else ""
    because = because or ", as the rules define the marks"
    names = tuple(dict.fromkeys(name for rule in cited for name in (rule.name, *rule.leans_on)))
    return _step(kind, deduction.parts, clues, names, f"{_orders(deduction.parts)}{because}.")


def _step(kind: StepKind, parts: Mapping[Part, bool], clues: Sequence[Spot], rules: tuple[str, ...], text: str) -> Step:
    (shade, marks), (white, ruled_out) = _true_and_false(parts)
    cells, extras = cells_and_extras(clues)
    return Step(kind, shade, white, cells, rules, text).also(marks, ruled_out, extras)


def _true_and_false(parts: Mapping[Part, bool]) -> list[tuple[tuple[Cell, ...], tuple[str, ...]]]:
    return [cells_and_marks(part for part in parts if parts[part] == holds) for holds in (True, False)]


def _orders(parts: Mapping[Part, bool]) -> str:
    (shade, marks), (white, ruled_out) = _true_and_false(parts)
    orders: dict[str, Sequence[Part]] = {
        "shade {}": shade,
        "leave {} white": white,
        "draw {}": marks,
        "rule out {}": ruled_out,
    }
    text = ", and ".join(order.format(listed(part_names(found))) for order, found in orders.items() if found)
    return text[0].upper() + text[1:]


def _kind(clue_count: int, has_rules: bool) -> StepKind:
    if clue_count <= 1:
        return "rule" if not clue_count else "clue and rules" if has_rules else "one clue"
    return "few clues" if clue_count <= _FEW_CLUES else "case split"


def _phrase(rule: Rule, puzzle: Puzzle) -> str:
    if rule.name in _BASE_RULE_PHRASES:
        return _BASE_RULE_PHRASES[rule.name].format(block=puzzle.board.block_name)
    return f'{rule.name} says "{rule.description.rstrip(".")}"'
