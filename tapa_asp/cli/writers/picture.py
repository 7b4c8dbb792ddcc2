"""--format svg, png and html: one picture of all results."""

from ...model.results import Result
from ...present import sentences
from ...present.figure import Figure, Panel, Section
from ...present.panels import panels_of
from ...present.pictures import render
from ...running.illustrations import Illustrations
from ...running.outcome import Outcome
from ..console import console
from ..destination import Destination
from ..options import format_of
from ..session import Session
from .writer import View, Writer


class PictureWriter(Writer):
    """Collects a section for each result, and draws them all at the end."""

    def __init__(self, session: Session, view: View, out: Destination) -> None:
        super().__init__(session, view, out)
        self._sections: list[Section] = []

    def write(self, outcome: Outcome[Result]) -> Result:
        result = self.session.gather(outcome)
        self.say_verdict(result)
        section = self._new_puzzle_section(result) if self.view.is_of_new_puzzles else self._result_section(result)
        if section is None:
            return result
        self._sections.append(section.illustrated(Illustrations(result)))
        stopped_at_the_limit = result.count and not result.complete and not result.cut_short
        if self.view.content == "listing" and stopped_at_the_limit:
            console.say(f"note: {sentences.verdict(result, listing=True)}")
        return result

    def finish(self) -> None:
        if self._sections:
            self.out.write(render(self._sections, format_of(self.session.options)))

    def _new_puzzle_section(self, result: Result) -> Section | None:
        if not result.solutions:
            return None
        panels = [_bare_puzzle(result)]
        if self.view.content == "puzzle and solution":
            panels.extend(panels_of(result).panels)
        return Section(result.puzzle, panels)

    def _result_section(self, result: Result) -> Section | None:
        if result.error:
            return None
        is_listing = self.view.content == "listing"
        section = panels_of(result, listing=is_listing)
        if not section.panels:
            return section._replace(panels=[_bare_puzzle(result)])
        return section


def _bare_puzzle(result: Result) -> Panel:
    return Panel((), Figure(result.puzzle))
