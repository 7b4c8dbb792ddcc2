"""How far a batch has come, as a progress line and as a closing sentence."""

from collections import Counter
from time import monotonic

_BAR_WIDTH = 24
_STATUS_WORDS = {"none": "without a solution", "error": "with an error", "timeout": "out of time"}


class Tally:
    def __init__(self) -> None:
        self.expected = 1
        self._statuses: Counter[str] = Counter()
        self._started = monotonic()

    def add(self, status: str) -> None:
        self._statuses[status] += 1

    def progress(self, count: int, stage: str) -> str:
        done, total = self._statuses.total(), self.expected
        bar = f"[{'#' * (_BAR_WIDTH * done // total):<{_BAR_WIDTH}}] {done}/{total}  " if total > 1 else ""
        so_far = f"{count:,} solutions so far" if count > 2 else ""
        return bar + "  ".join(filter(None, (so_far, stage, f"{monotonic() - self._started:.0f} s")))

    def summary(self) -> str | None:
        """None for a single puzzle."""
        parts = ", ".join(f"{count} {_STATUS_WORDS.get(name, name)}" for name, count in self._statuses.most_common())
        total = self._statuses.total()
        return f"{total} puzzles in {monotonic() - self._started:.1f} s: {parts}." if total > 1 else None
