"""How an example of a rule file came out."""

from typing import NamedTuple

from ..model.reports import Report
from ..model.words import plural
from ..rules.files.header import Example
from . import sentences
from .figure import Figure, Panel
from .panels import panels_of


class Judgement(NamedTuple):
    example: Example
    holds: bool
    found: str
    panels: list[Panel]

    @property
    def text(self) -> str:
        expected = self.example.expected
        claim = ("accept" if expected else "reject") if isinstance(expected, bool) else plural(expected, "solution")
        return self.found if self.holds else f"{self.found}, but the example says {claim}"


def judged(example: Example, report: Report) -> Judgement:
    puzzle = report.puzzle
    if report.cut_short or not isinstance(example.expected, bool):
        panels = [Panel([f"Solution {n}"], Figure.of(found)) for n, found in enumerate(report.solutions, 1)]
        holds = report.complete and report.count == example.expected
        return Judgement(example, holds, sentences.tally(report), panels or [Panel((), Figure(puzzle))])
    if report.faults:
        rules = ", ".join(dict.fromkeys(fault.rule for fault in report.faults))
        return Judgement(example, not example.expected, f"rejected by {rules}", list(panels_of(report).panels))
    figure = Figure(puzzle, puzzle.answer_shading, marks=puzzle.answer_marks)
    return Judgement(example, example.expected, "accepted", [Panel(["No rule forbids this:"], figure)])
