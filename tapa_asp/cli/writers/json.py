"""--format json: one object for each puzzle, a line each."""

from ...model.results import Result
from ...present import json_lines
from ...reading.sources import Unreadable
from ...running.outcome import Outcome
from .writer import Writer


class JsonWriter(Writer):
    """Writes an object in pieces: the puzzle, then its solutions, then the fields that are known only at the end."""

    @property
    def _with_solutions(self) -> bool:
        return self.view.content != "count"

    def write(self, outcome: Outcome[Result]) -> Result:
        solutions = json_lines.SolutionList(outcome.puzzle)
        if self.view.is_streamed:
            self.out.write(json_lines.opening(outcome.puzzle, with_solutions=self._with_solutions))
            for batch in self.session.follow(outcome):
                self.out.write(solutions.more(list(batch)))
            result = outcome.result()
        else:
            # The puzzle itself may be new, so nothing can be written before the end.
            result = self.session.gather(outcome)
            lines = [solution.line for solution in result.solutions]
            opening = json_lines.opening(result.puzzle, with_solutions=self._with_solutions)
            self.out.write(opening + solutions.more(lines))
        if self._with_solutions:
            for text in solutions.rest():
                self.out.write(text)
        self.out.write(json_lines.closing(result, with_solutions=self._with_solutions))
        return result

    def write_unreadable(self, entry: Unreadable) -> None:
        self.out.write(json_lines.unreadable(entry, with_solutions=self._with_solutions))
