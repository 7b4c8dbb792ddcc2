"""From checked puzzles to the bytes of a booklet, for every front."""

from collections.abc import Iterator, Sequence

from ..model.reports import Report
from ..model.words import listed
from .entries import Run, entry_of
from .layout import Solutions, Style, book_data
from .lessons import lessons
from .printing import Printed, printed


class Booklet:
    def __init__(self, reports: Sequence[Report], run: Run, style: Style, teaches: bool = True) -> None:
        self._entries, self._style = list(map(entry_of, reports)), style
        self._lessons = list(lessons([report.puzzle for report in reports], run)) if teaches else []

    def notes(self) -> Iterator[str]:
        for entry in self._entries:
            if not entry.link:
                yield f"{entry.solution.puzzle.origin.label}: no site can hold this puzzle, so it has no link."
        for title, rules, example in self._lessons:
            if missing := listed(["rules in words"] * (not rules) + ["example"] * (not example), joiner="or"):
                yield f"{title} has no {missing}. Add '%@ about:' and '%@ example: book' to its rule file."

    def printed(self, solutions: Solutions, to: str, template: str | None, outputs: Sequence[str] = ()) -> Printed:
        return printed(book_data(self._entries, self._lessons, self._style, solutions), to, template, outputs)
