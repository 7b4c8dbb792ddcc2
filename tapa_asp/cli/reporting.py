"""Writes each puzzle's outcome in the chosen format, as it comes."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..model.blocks import Block
from ..model.errors import InputError
from ..model.puzzle import Solution
from ..model.results import Result
from ..model.words import printable
from ..present import PICTURE_FORMATS, charts, sentences, terminal
from ..present.figure import Figure, Panel, Section, illustrated
from ..present.overlays import drawing_panel, heat_panel
from ..reading import formats
from ..reading.sources import Unreadable
from ..running.illustrations import Illustrations
from ..running.job import Job
from ..running.outcome import Outcome
from .console import console
from .destination import Destination, destination
from .options import format_of
from .session import Session


class View(NamedTuple):
    """What a command shows of its results."""

    content: Literal["solution", "listing", "sample", "count", "report", "puzzle", "puzzle and solution"]
    kind: type[Result] = Result

    @property
    def is_streamed(self) -> bool:
        return self.content in ("listing", "sample")

    @property
    def is_of_new_puzzles(self) -> bool:
        return self.content.startswith("puzzle")


def report(session: Session, jobs: Iterable[Job | Unreadable], view: View) -> None:
    write_outcomes(session, session.run(jobs), view)


def write_outcomes(session: Session, outcomes: Iterable[Outcome | Unreadable], view: View) -> None:
    options = session.options
    format_name = format_of(options)
    with destination(options.output, format_name) as out:
        kinds: dict[str, type[_Writer]] = {"text": _Text, "lines": _Lines, "json": _Json, "npy": _Array}
        writer = kinds.get(format_name, _Pictures)(session, view, out)
        for item in outcomes:
            if isinstance(item, Unreadable):
                writer.unreadable(item)
                continue
            result = writer.write(item)
            session.record(result)
            if options.watch and not result.error:
                from ..present.verdicts import finding

                session.findings[result.puzzle.origin.label] = finding(result)
            if result.stats and format_name != "json":
                console.say(sentences.stats_lines(result.stats))
            says_none = result.status == "none" and not view.is_of_new_puzzles
            has_content = result.count and not result.error and not (view.content == "sample" and result.cut_short)
            if has_content or (says_none and (view.content == "report" or format_name not in PICTURE_FORMATS)):
                out.keep()
            if result.status == "none" and view.is_of_new_puzzles:
                break
        writer.finish()
    if summary := session.tally.summary():
        console.say(summary)


def _report(result: Result) -> Section:
    """Like other imports in functions here, it spares a plain solve the time to load."""
    from ..present.panels import for_a_terminal

    return for_a_terminal(result)


class _Writer:
    def __init__(self, session: Session, view: View, out: Destination) -> None:
        self.session, self.view, self.out = session, view, out
        self.written = 0

    def write(self, outcome: Outcome) -> Result:
        raise NotImplementedError

    def unreadable(self, entry: Unreadable) -> None:
        """The session has said why; only JSON says it again."""

    def finish(self) -> None:
        """Only pictures wait for the end."""

    def say_verdict(self, result: Result) -> None:
        """For formats that have no place for it."""
        if result.cut_short or (result.status == "none" and not self.view.is_of_new_puzzles):
            verdict = _report(result).verdict[-1] if self.view.content == "report" else sentences.verdict(result)
            console.say(f"{result.puzzle.origin.label}: {verdict}")


class _Lines(_Writer):
    def write(self, outcome: Outcome) -> Result:
        for lines in self.session.follow(outcome):
            if isinstance(lines, Block):
                self.out.write(lines.text())
            elif lines:
                has_marks = outcome.puzzle.conventions.answers
                self.out.write("\n".join([line.replace("\n", " ") for line in lines] if has_marks else lines) + "\n")
        result = outcome.result(self.view.kind)
        if self.view.content == "count" and not result.error:
            rows = ([result.count], *(result.shaded_in or ()), *(result.by or {}).items())
            self.out.write("".join(f"{' '.join(map(str, row))}\n" for row in rows))
        self.say_verdict(result)
        return result


class _Array(_Writer):
    """The header holds the number of solutions, so it is written again at the end."""

    def write(self, outcome: Outcome) -> Result:
        from ..present.arrays import header

        if not self.out.can_go_back:
            raise InputError("npy cannot go through a pipe. Name a file with -o.")
        self._take_one_puzzle()
        count = 0
        for batch in filter(None, self.session.follow(outcome)):
            block = outcome.as_block(batch)
            self.out.write(b"" if count else header(block.columns, 0))
            self.out.write(block.array().tobytes())
            count += len(block)
        result = outcome.result(self.view.kind)
        if outcome.columns:
            self.out.write_over_the_start(header(outcome.columns, count))
        self.say_verdict(result)
        return result

    def unreadable(self, entry: Unreadable) -> None:
        self._take_one_puzzle()

    def _take_one_puzzle(self) -> None:
        if self.written:
            raise InputError("an .npy file holds the solutions of one puzzle. Pick one, as with --index.")
        self.written += 1


class _Json(_Writer):
    def write(self, outcome: Outcome) -> Result:
        from ..present import json_lines

        with_solutions = self.view.content != "count"
        solutions = json_lines.SolutionList(outcome.puzzle)
        if self.view.is_streamed:
            self.out.write(json_lines.opening(outcome.puzzle, True))
            for lines in self.session.follow(outcome):
                self.out.write(solutions.more(list(lines)))
            result = outcome.result(self.view.kind)
        else:
            result = self.session.gather(outcome, self.view.kind)
            lines = [solution.line for solution in result.solutions]
            self.out.write(json_lines.opening(result.puzzle, with_solutions) + solutions.more(lines))
        for text in solutions.rest() if with_solutions else ():
            self.out.write(text)
        self.out.write(json_lines.closing(result, with_solutions))
        return result

    def unreadable(self, entry: Unreadable) -> None:
        from ..present import json_lines

        self.out.write(json_lines.unreadable(entry, self.view.content != "count"))


class _Pictures(_Writer):
    def __init__(self, session: Session, view: View, out: Destination) -> None:
        super().__init__(session, view, out)
        self._sections: list[Section] = []

    def write(self, outcome: Outcome) -> Result:
        from ..present.panels import panels_of

        result = self.session.gather(outcome, self.view.kind)
        self.say_verdict(result)
        if self.view.is_of_new_puzzles and result.solutions:
            solved = panels_of(result).panels if self.view.content == "puzzle and solution" else ()
            section = Section(result.puzzle, [Panel((), Figure(result.puzzle)), *solved])
            self._sections.append(section.illustrated(Illustrations(result)))
        elif not result.error and not self.view.is_of_new_puzzles:
            section = panels_of(result, self.view.content == "listing")
            section = section._replace(panels=section.panels or [Panel((), Figure(result.puzzle))])
            self._sections.append(section.illustrated(Illustrations(result)))
            if self.view.content == "listing" and result.count and not (result.complete or result.cut_short):
                console.say(f"note: {sentences.verdict(result, listing=True)}")
        return result

    def finish(self) -> None:
        from ..present.pictures import render

        if self._sections:
            self.out.write(render(self._sections, format_of(self.session.options)))


class _Text(_Writer):
    def write(self, outcome: Outcome) -> Result:
        if self.view.is_streamed:
            return self._list(outcome)
        result = self.session.gather(outcome, self.view.kind)
        if result.error:
            return result
        if self.view.is_of_new_puzzles:
            self._write_puzzle(result)
        elif self.view.content == "count":
            self.out.write(printable(f"{result.puzzle.origin.label}: {sentences.tally(result)}\n"))
            if result.by:
                self.out.write(printable(charts.as_text(result, self.out.style != "plain")))
            if result.shaded_in and result.count:
                panels = illustrated([heat_panel(result, result.shaded_in)._replace(caption=())], Illustrations(result))
                self.out.write(terminal.draw_panels(panels, self.out.style))
        else:
            section = _report(result) if self.view.content == "report" else self._first_solution(result)
            panels = illustrated(section.panels, Illustrations(result))
            verdict = printable("".join(f"{line}\n" for line in section.verdict))
            self.out.write(self._heading(outcome) + terminal.draw_panels(panels, self.out.style) + verdict)
        return result

    def _first_solution(self, result: Result) -> Section:
        panels = [Panel((), Figure.of(solution)) for solution in result.solutions[:1]]
        drawings = (drawing for drawing in result.drawings if drawing.solution_number == 1)
        panels += [drawing_panel(drawing, first) for drawing in drawings for first in result.solutions[:1]]
        return Section(result.puzzle, panels, [sentences.verdict(result)])

    def _heading(self, outcome: Outcome) -> str:
        self.written += 1
        return ("\n" if self.written > 1 else "") + printable(sentences.heading(outcome.puzzle)) + "\n\n"

    def _list(self, outcome: Outcome) -> Result:
        puzzle, number, illustrations = outcome.puzzle, 0, Illustrations()
        for lines in self.session.follow(outcome):
            text = self._heading(outcome) if lines and not number else ""
            for line in lines:
                number += 1
                solution = Solution.from_line(puzzle, line)
                panels = [
                    Panel(
                        [f"{'Sample' if self.view.content == 'sample' else 'Solution'} {number}"], Figure.of(solution)
                    )
                ]
                drawings = outcome.added["drawings"]
                while drawings and drawings[0].solution_number == number:
                    panels.append(drawing_panel(drawings.pop(0), solution))
                text += terminal.draw_panels(illustrated(panels, illustrations), self.out.style)
            self.out.write(text)
        result = outcome.result(Result)
        if not result.error:
            self.out.write(("" if number else self._heading(outcome)) + sentences.verdict(result, listing=True) + "\n")
        return result

    def _write_puzzle(self, result: Result) -> None:
        self.say_verdict(result)
        if result.solutions:
            solved = self.view.content == "puzzle and solution"
            puzzle = result.puzzle.with_answer(result.solutions[0]) if solved else result.puzzle
            self.out.write(("---\n" if self.written else "") + printable(formats.write(puzzle, "tapa").text))
            self.written += 1
