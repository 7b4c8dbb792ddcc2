"""Warm workers, and the jobs of one request on them."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from ..model.errors import InputError, Stopped
from ..model.events import GROUNDING
from ..model.messages import Remedy
from ..model.words import readable
from ..running.job import ENDLESS_GROUNDING, Job
from ..running.outcome import Outcome, R
from ..running.pool import Pool

Frame = dict[str, Any]
Listener = Callable[[Outcome], None]

# The grid, the clues that fit and a picture may be at work at once, while another job is winding down.
_WARM, _MOST_AT_ONCE = 4, 8
_MEMORY = 2**30
_LONGEST_GROUNDING = 15
_PROGRESS_EVERY = 0.25
_SOLUTIONS_KEPT = 2


class Crew:
    def __init__(self) -> None:
        self._pools = [Pool(memory=_MEMORY) for _ in range(_MOST_AT_ONCE)]
        self._idle = list(reversed(self._pools))
        self._vacancy = threading.Condition()
        for pool in self._pools[:_WARM]:
            pool.warm_up()

    @contextmanager
    def pool(self) -> Iterator[Pool]:
        with self._vacancy:
            self._vacancy.wait_for(lambda: self._idle)
            pool = self._idle.pop()
        try:
            yield pool
        finally:
            # A worker that had to be killed is replaced now, and waits behind those that are warm.
            is_cold = pool.warm_up()
            with self._vacancy:
                self._idle.insert(max(len(self._idle) - _WARM + 1, 0) if is_cold else len(self._idle), pool)
                self._vacancy.notify()

    def close(self) -> None:
        for pool in self._pools:
            pool.close()


class Work:
    def __init__(self, crew: Crew, send: Callable[[Frame], None]) -> None:
        self._crew, self._send = crew, send
        self._started = self._reported = monotonic()
        self._running: list[Outcome] = []
        self._is_cancelled = False

    def cancel(self) -> None:
        self._is_cancelled = True
        for outcome in list(self._running):
            outcome.cancel()

    def result(self, job: Job, kind: type[R], doing: str, if_slow: Callable[[], None] | None = None) -> R:
        """With the last solutions only. `if_slow` is called once, unless the result comes at once."""
        outcome, lines = self._run(job, doing, if_slow, None)
        if outcome.error:
            raise outcome.error
        return outcome.result(kind, lines)

    def outcome(self, job: Job, doing: str, on_news: Listener | None = None) -> Outcome:
        """At its end, even if that is an error. `on_news` sees it as it grows."""
        return self._run(job, doing, None, on_news)[0]

    def _run(
        self, job: Job, doing: str, if_slow: Callable[[], None] | None, on_news: Listener | None
    ) -> tuple[Outcome, deque[str]]:
        with self._crew.pool() as pool:
            if self._is_cancelled:
                raise Stopped
            outcomes: Iterator[Outcome] = pool.run([job])
            self._running.append(outcome := next(outcomes))
            try:
                return outcome, self._follow(outcome, doing, if_slow, on_news)
            except BaseException:
                outcome.cancel()
                deque(outcome.solution_batches(), 0)
                raise
            finally:
                self._running.remove(outcome)

    def _follow(
        self, outcome: Outcome, doing: str, if_slow: Callable[[], None] | None, on_news: Listener | None
    ) -> deque[str]:
        lines, started = deque[str](maxlen=_SOLUTIONS_KEPT), monotonic()
        not_grounding_at = started
        for batch in outcome.solution_batches():
            lines += batch
            now = monotonic()
            not_grounding_at = not_grounding_at if outcome.stage == GROUNDING else now
            if self._is_cancelled:
                raise Stopped
            if now - not_grounding_at > _LONGEST_GROUNDING:
                reason = f"the rules were still being grounded after {_LONGEST_GROUNDING} s. {ENDLESS_GROUNDING}"
                raise InputError(reason, remedy=(Remedy.RAISE_MEMORY, ""))
            if on_news:
                on_news(outcome)
            if if_slow and now - started > _PROGRESS_EVERY / 3:
                if_slow()
                if_slow = None
            if now - self._reported > _PROGRESS_EVERY:
                so_far = f"{readable(outcome.count)} so far" if outcome.count > 2 else ""
                parts = (doing, outcome.stage, so_far, f"{now - self._started:.0f} s")
                self._send({"progress": ", ".join(filter(None, parts))})
                self._reported = now
        if self._is_cancelled:
            raise Stopped
        return lines
