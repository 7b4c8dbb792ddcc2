"""--format text: grids and sentences for people, and new puzzles as .TAPA text."""

from collections.abc import Iterable

from ...model.phrases import printable
from ...model.puzzle import Puzzle, Solution
from ...model.results import Result
from ...present import charts, sentences, terminal
from ...present.figure import Figure, Panel, Section, illustrated
from ...present.overlays import drawing_panel, heat_panel
from ...reading import formats
from ...running.illustrations import Illustrations
from ...running.outcome import Outcome
from .writer import Writer, report_section


class TextWriter(Writer):
    """Writes each result when it ends, and the solutions of a list as they come."""

    def write(self, outcome: Outcome[Result]) -> Result:
        if self.view.is_streamed:
            return self._write_list(outcome)
        result = self.session.gather(outcome)
        if result.error:
            return result
        if self.view.is_of_new_puzzles:
            self._write_new_puzzle(result)
        elif self.view.content == "count":
            self._write_count(result)
        elif self.view.content == "report":
            self._write_section(result, report_section(result))
        else:
            self._write_section(result, _first_solution_section(result))
        return result

    def _write_section(self, result: Result, section: Section) -> None:
        heading = self._next_heading(result.puzzle)
        grids = self._drawn(section.panels, Illustrations(result))
        verdict = "".join(f"{line}\n" for line in section.verdict)
        self.out.write(heading + grids + printable(verdict))

    def _write_count(self, result: Result) -> None:
        self.out.write(printable(f"{result.puzzle.origin.label}: {sentences.solution_count(result)}\n"))
        if result.by:
            on_a_terminal = self.out.style != "plain"
            self.out.write(printable(charts.as_text(result, has_blocks=on_a_terminal)))
        if result.shaded_in and result.count:
            heat_map = heat_panel(result, result.shaded_in)._replace(caption=())
            self.out.write(self._drawn([heat_map], Illustrations(result)))

    def _write_new_puzzle(self, result: Result) -> None:
        self.say_verdict(result)
        if not result.solutions:
            return
        puzzle = result.puzzle
        if self.view.content == "puzzle and solution":
            puzzle = puzzle.with_answer(result.solutions[0])
        separator = "---\n" if self.puzzles_written else ""
        self.out.write(separator + printable(formats.write(puzzle, "tapa").text))
        self.puzzles_written += 1

    def _write_list(self, outcome: Outcome[Result]) -> Result:
        """Write each solution as it comes. The heading waits for the first, since an error would have none."""
        illustrations = Illustrations()
        number = 0
        for batch in self.session.follow(outcome):
            texts = []
            for line in batch:
                number += 1
                if number == 1:
                    texts.append(self._next_heading(outcome.puzzle))
                texts.append(self._drawn(self._listed_panels(outcome, line, number), illustrations))
            self.out.write("".join(texts))
        result = outcome.result()
        if not result.error:
            heading = self._next_heading(outcome.puzzle) if number == 0 else ""
            self.out.write(heading + sentences.verdict(result, listing=True) + "\n")
        return result

    def _listed_panels(self, outcome: Outcome[Result], line: str, number: int) -> list[Panel]:
        """Return the panels of one solution in a list: its grid, and one for each predicate of --show."""
        solution = Solution.from_line(outcome.puzzle, line)
        noun = "Sample" if self.view.content == "sample" else "Solution"
        panels = [Panel([f"{noun} {number}"], Figure.of(solution))]
        # Each drawing is dropped once it is used, since a list may have no end.
        drawings = outcome.drawings
        while drawings and drawings[0].solution_number == number:
            panels.append(drawing_panel(drawings.pop(0), solution))
        return panels

    def _next_heading(self, puzzle: Puzzle) -> str:
        """Return a puzzle's heading, after an empty line unless it is the first."""
        gap = "\n" if self.puzzles_written else ""
        self.puzzles_written += 1
        return f"{gap}{printable(sentences.heading(puzzle))}\n\n"

    def _drawn(self, panels: Iterable[Panel], illustrations: Illustrations) -> str:
        return terminal.draw_panels(illustrated(panels, illustrations), self.out.style)


def _first_solution_section(result: Result) -> Section:
    """Return the first solution if there is one, with the predicates of --show and the verdict."""
    panels = []
    if result.solutions:
        first = result.solutions[0]
        panels.append(Panel((), Figure.of(first)))
        for drawing in result.drawings:
            if drawing.solution_number == 1:
                panels.append(drawing_panel(drawing, first))
    return Section(result.puzzle, panels, [sentences.verdict(result)])
