"""One run of a command over its puzzles: workers, Ctrl-C, progress, messages and the exit code."""

from __future__ import annotations

import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from types import FrameType

from ..model.blocks import Block
from ..model.puzzle import Puzzle
from ..model.results import Result
from ..reading.sources import Entry, Unreadable, at_index, read_source
from ..running.job import Job
from ..running.outcome import F, Outcome, R
from ..running.pool import Pool
from ..running.tasks import Task
from . import exit_codes
from .console import console
from .options import Options, additions_of
from .tally import Tally

# After Ctrl-C, what was found may take this long to print.
_TIME_TO_FINISH = 0.9


def read_entries(options: Options) -> Iterator[Entry]:
    for source in options.sources:
        entries = read_source(source, additions_of(options))
        yield from entries if options.index is None else at_index(entries, options.index)


class Session:
    def __init__(self, options: Options, is_outdated: Callable[[], bool] = lambda: False) -> None:
        self.options = options
        self.exit_code = exit_codes.DONE
        self.findings: dict[str, str] = {}
        """What each puzzle came to, for --watch to compare."""
        self._is_outdated = is_outdated
        self._pool = Pool(options.jobs, options.memory)
        self.tally = Tally()
        self._said: set[str] = set()
        self._reading = self.was_interrupted = False

    def __enter__(self) -> Session:
        self._usual_handler = signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()
        signal.signal(signal.SIGINT, self._usual_handler)
        if self.was_interrupted:
            self.fail(exit_codes.INTERRUPTED)

    def _interrupt(self, _signal: int, _frame: FrameType | None) -> None:
        """An exception at any point could leave half a line, so let the run wind down instead."""
        self.was_interrupted = True
        self._pool.interrupted = True
        if hasattr(signal, "setitimer") and not signal.getitimer(signal.ITIMER_REAL)[0]:
            signal.signal(signal.SIGALRM, signal.default_int_handler)
            signal.setitimer(signal.ITIMER_REAL, _TIME_TO_FINISH)
        if self._reading:
            self._reading = False
            raise KeyboardInterrupt

    def jobs_for(self, task: Task, entries: Iterable[Entry] | None = None) -> Iterator[Job | Unreadable]:
        options = self.options
        for entry in read_entries(options) if entries is None else entries:
            yield (
                Job(task, entry, options.timeout, options.strict, options.plain) if isinstance(entry, Puzzle) else entry
            )

    def run(self, jobs: Iterable[Job | Unreadable], total: int | None = None) -> Iterator[Outcome | Unreadable]:
        items: Iterable[Job | Unreadable] = self._interruptible(iter(jobs))
        if console.shows_status and total is None:
            items = list(items)
            total = len(items)
        self.tally.expected = total or 1
        for item in self._pool.run(items):
            if isinstance(item, Unreadable):
                self.say(str(item.error))
                self.note_status("error", exit_codes.BAD_INPUT)
            yield item

    def _interruptible(self, jobs: Iterator[Job | Unreadable]) -> Iterator[Job | Unreadable]:
        try:
            while True:
                self._reading = True
                job = next(jobs, None)
                self._reading = False
                if job is None:
                    return
                yield job
        except KeyboardInterrupt:
            return

    def follow(self, outcome: Outcome) -> Iterator[list[str] | Block]:
        """The outcome's solutions, with its warnings said and its progress shown as they come."""
        said = noted = 0
        for lines in outcome.solution_batches():
            for warning in outcome.added["warnings"][said:]:
                self.say(f"warning: {warning}")
                said += 1
            # A long count may have changed its method, which is news now.
            for note in outcome.added["notes"][noted:] if outcome.count else ():
                self._note(outcome.puzzle, note)
                noted += 1
            yield lines
            if console.shows_status:
                console.status(self.tally.progress(outcome.count, outcome.stage))
            if self._is_outdated():
                self._pool.interrupted = True

    def gather(self, outcome: Outcome, kind: type[R], most_solutions: int | None = None) -> R:
        """Follow the outcome to its end, and keep its solutions."""
        return outcome.result(kind, [line for lines in self.follow(outcome) for line in lines][:most_solutions])

    def conclude(self, outcome: Outcome, kind: type[F]) -> F:
        """Follow a task of the workbench to its end, and say what it has to say."""
        for _ in self.follow(outcome):
            pass
        finding = outcome.finding(kind)
        for note in finding.notes:
            self._note(outcome.puzzle, note)
        if finding.error:
            self.say(finding.error)
        self.fail(exit_codes.BY_STATUS.get(finding.status, exit_codes.DONE))
        return finding

    def record(self, result: Result) -> None:
        if result.error:
            self.say(result.error)
        for note in result.notes:
            self._note(result.puzzle, note)
        code = exit_codes.FAILED if result.has_failed else exit_codes.DONE
        code = exit_codes.BY_STATUS[result.status] if result.error or result.cut_short else code
        is_wrong = result.status == "unique" and getattr(result, "answer", None) == "wrong"
        self.note_status("wrong answer" if is_wrong else result.status, code)

    def _note(self, puzzle: Puzzle, note: str) -> None:
        self.say(f"note: {note}" if note in puzzle.origin.notes else f"note: {puzzle.origin.label}: {note}")

    def warn(self, warnings: Sequence[str]) -> bool:
        """Whether to go on."""
        refused = bool(warnings) and self.options.strict
        for warning in warnings:
            self.say(f"{warning}\n--strict makes a warning bad input." if refused else f"warning: {warning}")
        self.fail(exit_codes.BAD_INPUT if refused else exit_codes.DONE)
        return not refused

    def note_status(self, status: str, code: int) -> None:
        self.tally.add(status)
        self.fail(code)

    def fail(self, code: int) -> None:
        self.exit_code = max(self.exit_code, code)

    def say(self, message: str) -> None:
        """A fault in a rule file comes up with every puzzle; once is enough."""
        if message not in self._said:
            self._said = {message} if len(self._said) > 100 else self._said | {message}
            console.say(message)
