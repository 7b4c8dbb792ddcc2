"""Turns checked puzzles into the bytes of a booklet, for the command line and the API alike."""

from collections.abc import Iterator, Sequence

from ..model.reports import Report
from .entries import Run, entry_of
from .layout import Edition, Style, book_data
from .lessons import lessons
from .printing import Printed, printed


class Booklet:
    """The content of a booklet. It can be printed more than once, as when the solutions go to a second file."""

    def __init__(self, reports: Sequence[Report], run: Run, style: Style, teaches: bool = True) -> None:
        """Each report must be that of a sound puzzle. `teaches` says whether the booklet explains the rules."""
        self._entries = [entry_of(report) for report in reports]
        self._style = style
        puzzles = [report.puzzle for report in reports]
        self._lessons = list(lessons(puzzles, run)) if teaches else []

    def notes(self) -> Iterator[str]:
        """Yield a sentence for each link, example or text of rules that the booklet lacks."""
        for entry in self._entries:
            if not entry.link:
                label = entry.solution.puzzle.origin.label
                yield f"{label}: neither puzz.link nor Penpa+ can hold all of this puzzle, so it has no link."
        for lesson in self._lessons:
            yield from lesson.notes

    def printed(self, edition: Edition, to: str, template: str | None, outputs: Sequence[str] = ()) -> Printed:
        """Return the booklet in the format `to`. The template must not read any of the `outputs`."""
        book = book_data(self._entries, self._lessons, self._style, edition)
        return printed(book, to, template, outputs)
