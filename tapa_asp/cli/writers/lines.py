"""--format lines: one solution a line, or bare numbers, for other programs to read."""

from collections.abc import Iterable, Sequence

from ...model.packed_solutions import PackedSolutions
from ...model.results import Result
from ...running.outcome import Outcome
from .writer import Writer


class LinesWriter(Writer):
    """Writes solutions as they come, and a count at its end."""

    def write(self, outcome: Outcome[Result]) -> Result:
        for batch in self.session.follow(outcome):
            if isinstance(batch, PackedSolutions):
                self.out.write(batch.text())
            elif batch:
                self._write_solutions(batch, has_marks=bool(outcome.puzzle.conventions.answers))
        result = outcome.result()
        if self.view.content == "count" and not result.error:
            self._write_count(result)
        self.say_verdict(result)
        return result

    def _write_solutions(self, solutions: Sequence[str], *, has_marks: bool) -> None:
        if has_marks:
            # A solution comes with each mark on a line of its own.
            solutions = [solution.replace("\n", " ") for solution in solutions]
        self.out.write("\n".join(solutions) + "\n")

    def _write_count(self, result: Result) -> None:
        """Write the count, then any rows of shares, then each number of --by with its count."""
        rows: list[Iterable[int]] = [[result.count]]
        if result.shaded_in:
            rows.extend(result.shaded_in)
        if result.by:
            rows.extend(result.by.items())
        lines = [" ".join(map(str, row)) for row in rows]
        self.out.write("\n".join(lines) + "\n")
