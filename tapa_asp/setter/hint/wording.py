"""A deduction as a step, in words."""

from collections.abc import Mapping, Sequence

from ...model.board import Cell
from ...model.hints import Step, StepKind
from ...model.items import Item, cells_and_extras
from ...model.marks import (
    Mark,
    Signature,
    Variable,
    cells_and_marks,
    location,
    mark_phrase,
    variable_name,
    variable_names,
)
from ...model.phrases import listed
from ...rules.program.named_rules import NamedRule
from ..rule_switches import Switch, clues_of
from .refuting import Refutation
from .table_steps import Deduction

_FEW_CLUES = 3
# By whether a part is a mark, and whether it holds.
_VALUES = {(False, True): "shaded", (False, False): "white", (True, True): "drawn", (True, False): "left out"}
_BASE_RULE_PHRASES = {
    "no_pool": "no 2x2 block may be all shaded",
    "connected": "the wall must be connected",
    "white_clues": "a clue cell is white",
}


MarkWords = Mapping[Signature, str]


def corrections_step(corrections: Mapping[Variable, bool], words: MarkWords) -> Step:
    worded = (location(part) if isinstance(part, Mark) and part.signature in words else part for part in corrections)
    names = listed(variable_names(set(worded)))
    text = f"Wrong mark{'s' if len(corrections) > 1 else ''} in {names}. {_orders(corrections, words)}."
    return _step("wrong mark", corrections, (), (), text)


class Wording:
    def __init__(self, rules: Sequence[NamedRule], words: MarkWords) -> None:
        self._rules, self._words = rules, words

    def step(self, deduction: Deduction, refutation: Refutation | None) -> Step:
        parts, reasons = deduction
        clues = clues_of(reasons)
        names = tuple(dict.fromkeys(name for rule in self._cited(reasons) for name in rule.names))
        if refutation:
            because = f". {self._otherwise(deduction, refutation)}"
        else:
            because = (f": nothing else fits {self._clues(reasons)}" if clues else "") + self._since(reasons)
        text = f"{_orders(parts, self._words)}{because or ', as the rules define the marks'}."
        return _step(_kind(len(clues), bool(self._phrases(reasons))), parts, clues, names, text)

    def _otherwise(self, deduction: Deduction, refutation: Refutation) -> str:
        part, victim, cases, has_all_cases = refutation
        value = _VALUES[isinstance(part, Mark), not deduction.parts[part]]
        rest = ". The rest follows likewise" if len(deduction.parts) > 1 else ""
        others = [switch for switch in deduction.reasons if switch not in victim]
        clues, since, supposing = self._clues(others), self._since(others), f"If {variable_name(part)} were {value}"
        if isinstance(part, Mark) and (phrase := mark_phrase(part, self._words)):
            supposing = f"If it were {'false' if deduction.parts[part] else 'true'} that {phrase}"
        if not victim:
            return f"{supposing}, {clues} could not be met together{since}{rest}"
        if clues_of(victim):
            harm = f"{self._clues(victim)} could not be met{self._since(victim)}"
        else:
            harm = f"a rule would be broken there: {listed(self._phrases(victim))}"
        if not has_all_cases:
            example = f"One way would {_forcing(cases[0], self._words)}"
            return f"{supposing}, then however one fits {clues}{since}, {harm.replace(' there:', ':')}. {example}{rest}"
        forced = "; or else ".join(_forcing(case, self._words) for case in cases)
        return (
            f"{supposing}, {clues} would {forced}{since}. {'Then' if len(cases) == 1 else 'In each case'} {harm}{rest}"
        )

    def _cited(self, reasons: Sequence[Switch]) -> list[NamedRule]:
        return [self._rules[switch.rule] for switch in reasons if switch.rule is not None]

    def _clues(self, reasons: Sequence[Switch]) -> str:
        named = list(map(str, clues_of(reasons)))
        return f"the clue{'s' if len(named) > 1 else ''} {listed(named)}"

    def _since(self, reasons: Sequence[Switch]) -> str:
        return f", since {listed(phrases)}" if (phrases := self._phrases(reasons)) else ""

    def _phrases(self, reasons: Sequence[Switch]) -> list[str]:
        return list(dict.fromkeys(self._phrase(rule) for rule in self._cited(reasons) if rule.name != "clues"))

    def _phrase(self, rule: NamedRule) -> str:
        if rule.name in _BASE_RULE_PHRASES and not rule.title:
            return _BASE_RULE_PHRASES[rule.name]
        return f'{rule.title or "Tapa"} says "{rule.description.rstrip(".")}"'


def _step(
    kind: StepKind, parts: Mapping[Variable, bool], clues: Sequence[Item], rules: tuple[str, ...], text: str
) -> Step:
    (shade, marks), (white, ruled_out) = _true_and_false(parts)
    cells, extras = cells_and_extras(clues)
    return Step(
        kind=kind,
        shade=shade,
        white=white,
        marks=marks,
        ruled_out=ruled_out,
        clues=cells,
        extras=extras,
        rules=rules,
        text=text,
    )


def _true_and_false(parts: Mapping[Variable, bool]) -> list[tuple[tuple[Cell, ...], tuple[Mark, ...]]]:
    return [cells_and_marks(part for part in parts if parts[part] == holds) for holds in (True, False)]


def _orders(parts: Mapping[Variable, bool], words: MarkWords) -> str:
    text = _forcing(parts, words, "note")
    return text[0].upper() + text[1:]


def _forcing(parts: Mapping[Variable, bool], words: MarkWords, verb: str = "mean") -> str:
    marked = sorted((part for part in parts if isinstance(part, Mark)), key=lambda mark: (mark.cells, mark))
    phrases = {mark: phrase for mark in marked if (phrase := mark_phrase(mark, words))}
    (shade, marks), (white, ruled_out) = _true_and_false({x: holds for x, holds in parts.items() if x not in phrases})
    orders: dict[str, Sequence[Variable]] = {
        "shade {}": shade,
        "leave {} white": white,
        "draw {}": marks,
        "rule out {}": ruled_out,
    }
    said = [order.format(listed(variable_names(found))) for order, found in orders.items() if found]
    for lead, holds in ((verb, True), ("rule out", False)):
        if found := [phrase for mark, phrase in phrases.items() if parts[mark] == holds]:
            said.append(f"{lead} that {listed(found, joiner='and' if holds else 'or')}")
    return ", and ".join(said)


def _kind(clue_count: int, has_rules: bool) -> StepKind:
    if clue_count <= 1:
        return "rule" if not clue_count else "clue and rules" if has_rules else "one clue"
    return "few clues" if clue_count <= _FEW_CLUES else "case split"
