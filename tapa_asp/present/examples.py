"""Say and show whether an example in a rule file came out as it claims."""

from typing import NamedTuple

from ..model.phrases import plural
from ..model.reports import Report
from ..rules.files.header import Example
from . import sentences
from .figure import Figure, Panel
from .panels import panels_of


class Judgement(NamedTuple):
    example: Example
    holds: bool
    found: str
    """This says in words what the rules made of the example."""
    panels: list[Panel]

    @property
    def text(self) -> str:
        if self.holds:
            return self.found
        return f"{self.found}, but the example says {_claim(self.example)}"


def _claim(example: Example) -> str:
    if isinstance(example.expected, bool):
        return "accept" if example.expected else "reject"
    return plural(example.expected, "solution")


def judged(example: Example, report: Report) -> Judgement:
    """Compare the report on an example with its claim, which is a number of solutions or a verdict on its answer."""
    puzzle = report.puzzle
    if report.cut_short or not isinstance(example.expected, bool):
        panels = []
        for number, solution in enumerate(report.solutions, 1):
            panels.append(Panel([f"Solution {number}"], Figure.of(solution)))
        holds = report.complete and report.count == example.expected
        return Judgement(example, holds, sentences.solution_count(report), panels or [Panel((), Figure(puzzle))])
    if report.faults:
        rules = ", ".join(dict.fromkeys(fault.rule for fault in report.faults))
        return Judgement(example, not example.expected, f"rejected by {rules}", list(panels_of(report).panels))
    figure = Figure(puzzle, puzzle.answer_shading, marks=puzzle.answer_marks)
    return Judgement(example, example.expected, "accepted", [Panel(["No rule forbids this:"], figure)])
