"""Says how far a run over several puzzles has come, as a progress line and as a closing sentence."""

from collections import Counter
from time import monotonic

_BAR_WIDTH = 24
# Up to so many solutions are found for a verdict alone, and are no news.
_FEW_SOLUTIONS = 2
# Any other status reads well as it is.
_STATUS_WORDS = {"none": "without a solution", "error": "with an error", "timeout": "out of time"}


class Progress:
    """Counts the finished puzzles by their status."""

    def __init__(self) -> None:
        self.expected = 1
        """How many puzzles the run has in all."""
        self._statuses: Counter[str] = Counter()
        self._started = monotonic()

    def add(self, status: str) -> None:
        self._statuses[status] += 1

    def line(self, count: int, stage: str) -> str:
        """Return the progress line, given the number of solutions and the stage of the current puzzle."""
        parts = []
        if self.expected > 1:
            done = self._statuses.total()
            bar = "#" * (_BAR_WIDTH * done // self.expected)
            parts.append(f"[{bar:<{_BAR_WIDTH}}] {done}/{self.expected}")
        if count > _FEW_SOLUTIONS:
            parts.append(f"{count:,} solutions so far")
        if stage:
            parts.append(stage)
        parts.append(f"{monotonic() - self._started:.0f} s")
        return "  ".join(parts)

    def summary(self) -> str | None:
        """Return the closing sentence, or None if there was only one puzzle."""
        total = self._statuses.total()
        if total <= 1:
            return None
        counts = [f"{count} {_STATUS_WORDS.get(status, status)}" for status, count in self._statuses.most_common()]
        return f"{total} puzzles in {monotonic() - self._started:.1f} s: {', '.join(counts)}."
