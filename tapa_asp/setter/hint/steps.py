"""Turns the reasoner's deductions into the steps that `hint` gives."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from textwrap import shorten
from typing import NamedTuple, TypedDict

from ...model.board import Cell
from ...model.hints import Case, Step, StepKind, Technique
from ...model.items import Item, cells_and_extras
from ...model.marks import Mark, cells_and_marks, location, variable_names
from ...model.phrases import listed
from ..reasoning import deductions
from ..reasoning.background import Background, Citation
from ..reasoning.constraints import BROKEN, Table
from ..reasoning.deductions import Deduction
from ..reasoning.effort import is_silent
from ..reasoning.literals import Literals
from ..reasoning.network import Network
from .explanations import clue_names, explanation
from .orders import MOST_LISTED, MarkWords, Values, condition, orders, sentence, supposing

_LONGEST_TEXT = 240
_LONGEST_ENDINGS = 100
_FEW_CLUES = 3


class _Fields(TypedDict):
    """The fields of an Assignment."""

    shade: tuple[Cell, ...]
    white: tuple[Cell, ...]
    marks: tuple[Mark, ...]
    ruled_out: tuple[Mark, ...]


class _Written(NamedTuple):
    step: Step
    citation: Citation
    outcome: str = ""
    """For a contradiction, this says what would go wrong."""


def corrections_step(corrections: Values, words: MarkWords) -> Step:
    """Return the step that puts wrong marks right."""
    places = set()
    for variable in corrections:
        has_words = isinstance(variable, Mark) and variable.signature in words
        places.add(location(variable) if has_words else variable)
    wrong = f"Wrong mark{'s' if len(corrections) > 1 else ''} in {listed(variable_names(places))}."
    cells = tuple(sorted(set(map(location, corrections))))
    text = f"{wrong} {sentence(orders(corrections, words))}"
    return Step(kind="wrong mark", text=text, cells=cells, **_fields(corrections))


class StepWriter:
    def __init__(
        self, network: Network, background: Background, words: MarkWords, always_cited: frozenset[Item]
    ) -> None:
        """Each step cites the clues `always_cited`, since nothing can tell whether it rests on them."""
        self._network = network
        self._background = background
        self._words = words
        self._always_cited = always_cited

    def step(self, deduction: Deduction, citation: Citation) -> Step:
        return self._written(deduction, citation).step

    def with_obvious(self, step: Step, decided: Literals, rules: Sequence[int]) -> Step:
        """Return a step that also decides what goes without saying, by these rules. Its text stays as it is."""
        values = step.variables | self._network.values(decided)
        names = tuple(dict.fromkeys([*step.rules, *self._names(rules)]))
        return replace(step, kind=_kind(len(step.clues) + len(step.extras), names), rules=names, **_fields(values))

    def search_step(self, decided: Literals, citation: Citation) -> Step:
        values = self._network.values(decided)
        why = "this follows from the rules, but only a search could show it"
        text = sentence(f"{orders(values, self._words)}: {why}")
        cells = tuple(self._network.cells(decided))
        return replace(
            self._citing(citation, values, text), reason="search", technique="search", cells=cells, effort=None
        )

    def _written(self, deduction: Deduction, citation: Citation) -> _Written:
        if deduction.cases:
            return self._argument(deduction, citation)
        reason, technique, cells, why, outcome = explanation(deduction, citation, self._network, self._words)
        is_contradiction = deduction.decided == BROKEN
        values = {} if is_contradiction else self._network.values(deduction.decided)
        step = self._citing(citation, values, self._one_sentence(values, why))
        step = replace(step, reason=reason, technique=technique, cells=tuple(cells), contradiction=is_contradiction)
        return _Written(step, citation, outcome)

    def _one_sentence(self, values: Values, why: str) -> str:
        """Say what to do and why. To stay short, it names fewer cells, and at worst cuts the reason off."""
        for most in range(MOST_LISTED, 1, -2):
            text = sentence(f"{orders(values, self._words, most)}: {why}" if values else why)
            if len(text) <= _LONGEST_TEXT:
                return text
        return shorten(text, _LONGEST_TEXT, placeholder=" …")

    def _citing(self, citation: Citation, values: Values, text: str) -> Step:
        clues = citation.clues | self._always_cited
        cells, extras = cells_and_extras(clues)
        names = self._names(citation.rules)
        return Step(
            kind=_kind(len(clues), names), text=text, clues=cells, extras=extras, rules=names, **_fields(values)
        )

    def _names(self, rules: Sequence[int]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for rule in rules for name in self._network.rules[rule].names))

    # Arguments.

    def _argument(self, argument: Deduction, citation: Citation) -> _Written:
        clue = argument.constraint.source.clue if isinstance(argument.constraint, Table) else None
        cases = []
        outcomes = []
        for case in argument.cases:
            written = self._steps_of(case)
            supposed = self._supposed(case.supposed)
            text = sentence(f"suppose that {self._supposition(supposed, clue)}")
            cases.append(Case(text=text, steps=tuple(one.step for one in written), **_fields(supposed)))
            outcomes.append(written[-1].outcome)
            for one in written:
                citation = citation.joined(one.citation)

        values = self._network.values(argument.decided)
        steps = [step for case in cases for step in case.steps]
        if clue is None:
            ((variable, holds),) = cases[0].variables.items()
            why = f"{condition(variable, holds)} {outcomes[0]}"
        else:
            why = _other_ways(clue, outcomes)
        cells = {cell for step in steps for cell in step.cells}
        cells.update(self._network.cells(argument.decided))
        step = replace(
            self._citing(citation, values, sentence(f"{orders(values, self._words)}: {why}")),
            reason="cases",
            technique=self._technique(cases, citation.clues),
            cells=tuple(sorted(cells)),
            cases=tuple(cases),
            effort=sum(step.effort or 1 for step in steps),
        )
        return _Written(step, citation)

    def _steps_of(self, case: deductions.Case) -> list[_Written]:
        """Write the steps of a case. One that goes without saying is left out, and those after it cite what it does."""
        written = []
        within_case = case.supposed
        silent: list[tuple[Literals, Citation]] = []
        for step in case.steps:
            citation = self._background.citation(step, within_case)
            premises = step.premises
            for decided, its_citation in silent:
                if decided & premises:
                    citation = citation.joined(its_citation)
            if is_silent(step, self._network):
                silent.append((step.decided, citation))
            else:
                written.append(self._written(step, citation))
            within_case |= step.decided
        return written

    def _supposed(self, supposed: Literals) -> Values:
        """Return what a case supposes. The marks that a cell lacks go without saying once it has a mark or is white."""
        written = supposed & self._network.progress
        return self._network.values(written | supposed & ~self._network.touching(written))

    def _supposition(self, supposed: Values, clue: Item | None) -> str:
        if clue is None:
            ((variable, holds),) = supposed.items()
            return supposing(variable, holds, self._words)
        return f"{clue_names([clue])} fits like this: {orders(supposed, self._words)}"

    def _technique(self, cases: Sequence[Case], clues: Collection[Item]) -> Technique:
        """Name an argument by the clues that it uses and by how its cases end."""
        steps = [step for case in cases for step in case.steps]
        if any(step.reason not in ("clue", "pool", "connection") for step in steps):
            return "what if"
        endings = [case.steps[-1] for case in cases]
        cut_off = [ending for ending in endings if ending.reason == "connection"]
        reasons = {step.reason for step in steps}
        if len(clues) == 2 and reasons == {"clue"}:
            return "touching clues"
        if len(clues) == 1 and reasons <= {"clue", "pool"}:
            return "pool"
        if len(clues) == 1 and not cut_off:
            # The clue is what fails, after the wall has been led into its ring or kept out of it.
            return "corridor" if any(step.technique == "way out" for step in steps) else "dead end"
        if len(clues) == 1:
            ring = self._network.board.grown([next(iter(clues)).cell])
            return "dead end" if all(ring.issuperset(ending.cells) for ending in cut_off) else "corridor"
        return "what if"


def _other_ways(clue: Item, outcomes: Sequence[str]) -> str:
    """Sum up the cases of an argument: the ways to fit a clue that go against it. Each has one of the `outcomes`."""
    endings = list(dict.fromkeys(outcomes))
    if len(outcomes) == 1:
        return f"otherwise {clue_names([clue])} fits in only one way, and then {endings[0]}"
    ways = f"otherwise {clue_names([clue])} fits in {len(outcomes)} ways"
    if len(endings) == 1:
        return f"{ways}, and with each {endings[0]}"
    if len(endings) == 2 and len("".join(endings)) <= _LONGEST_ENDINGS:
        return f"{ways}, and then {endings[0]} or {endings[1]}"
    return f"{ways}, and each ends in a contradiction"


def _fields(values: Values) -> _Fields:
    shade, marks = cells_and_marks(variable for variable, holds in values.items() if holds)
    white, ruled_out = cells_and_marks(variable for variable, holds in values.items() if not holds)
    return _Fields(shade=shade, white=white, marks=marks, ruled_out=ruled_out)


def _kind(clue_count: int, rules: Sequence[str]) -> StepKind:
    if clue_count == 0:
        return "rule"
    if clue_count == 1:
        return "clue and rules" if any(name != "clues" for name in rules) else "one clue"
    return "few clues" if clue_count <= _FEW_CLUES else "case split"
