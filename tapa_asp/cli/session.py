"""One run of a command over its puzzles: workers, Ctrl-C, progress, messages and the exit code."""

import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from types import FrameType
from typing import TYPE_CHECKING, Self

from ..model.events import R
from ..model.puzzle import Puzzle
from ..model.results import Result, SomeResult
from ..reading.sources import Entry, Unreadable, at_index, read_source
from ..running.job import Job
from ..running.outcome import Outcome, SolutionBatch
from ..running.pool import shared_pool
from ..running.runner import Runner
from ..running.tasks import Task
from . import exit_codes
from .console import console
from .options import Options, additions_of
from .progress import Progress

if TYPE_CHECKING:
    from ..model.findings import SomeFinding

# After Ctrl-C, what was found may take so many seconds to print.
_TIME_TO_FINISH = 0.9
# Only so many messages are remembered as said, since a run may have puzzles without end.
_MESSAGES_REMEMBERED = 100


def read_entries(options: Options) -> Iterator[Entry]:
    """Yield each puzzle of the sources that the options name, or the reason why it cannot be read."""
    for source in options.sources:
        entries = read_source(source, additions_of(options))
        if options.index is None:
            yield from entries
        else:
            yield from at_index(entries, options.index)


class Session:
    """Runs a command's jobs, says their warnings and notes, and collects the exit code.

    Within its `with` block, Ctrl-C lets the jobs end as interrupted. So does `is_outdated`, once it returns True.
    """

    def __init__(self, options: Options, is_outdated: Callable[[], bool] = lambda: False) -> None:
        self.options = options
        self.exit_code = exit_codes.DONE
        self.was_interrupted = False
        self.progress = Progress()
        self.findings: dict[str, str] = {}
        """What each puzzle came to, for --watch to compare."""
        self._is_outdated = is_outdated
        self._runner = Runner(shared_pool(), options.jobs, options.memory)
        self._said: set[str] = set()
        self._is_reading = False

    def __enter__(self) -> Self:
        self._usual_handler = signal.signal(signal.SIGINT, self._on_ctrl_c)
        return self

    def __exit__(self, *_: object) -> None:
        self._runner.close()
        # With --watch, the next run needs new workers, which read the built-in rules anew.
        shared_pool().end_all()
        signal.signal(signal.SIGINT, self._usual_handler)
        if self.was_interrupted:
            self.fail(exit_codes.INTERRUPTED)

    def _on_ctrl_c(self, _signal: int, _frame: FrameType | None) -> None:
        """Let the run wind down, since an exception at an arbitrary point could leave half a line of output."""
        self.was_interrupted = True
        self._runner.is_interrupted = True
        _raise_keyboard_interrupt_after(_TIME_TO_FINISH)
        if self._is_reading:
            # Reading may wait for ever, as on standard input, and it writes nothing.
            self._is_reading = False
            raise KeyboardInterrupt

    # Running jobs.

    def jobs_for(self, task: Task[R], entries: Iterable[Entry] | None = None) -> Iterator[Job[R] | Unreadable]:
        """Yield a job for each puzzle, by default of the command's sources. What is unreadable passes through."""
        options = self.options
        if entries is None:
            entries = read_entries(options)
        for entry in entries:
            if isinstance(entry, Puzzle):
                yield Job(task, entry, options.timeout, strict=options.strict, plain=options.plain)
            else:
                yield entry

    def run(self, jobs: Iterable[Job[R] | Unreadable], total: int | None = None) -> Iterator[Outcome[R] | Unreadable]:
        """Yield the outcome of each job in order, and report what is unreadable. `total` is for the progress bar."""
        items: Iterable[Job[R] | Unreadable] = self._until_ctrl_c(iter(jobs))
        if console.shows_status and total is None:
            items = list(items)
            total = len(items)
        self.progress.expected = total or 1
        for item in self._runner.run_in_order(items):
            if isinstance(item, Unreadable):
                self.say(str(item.error))
                self.note_status("error", exit_codes.BAD_INPUT)
            yield item

    def _until_ctrl_c(self, jobs: Iterator[Job[R] | Unreadable]) -> Iterator[Job[R] | Unreadable]:
        """Yield the jobs, and let Ctrl-C break off the reading of the next one."""
        try:
            while True:
                self._is_reading = True
                job = next(jobs, None)
                self._is_reading = False
                if job is None:
                    return
                yield job
        except KeyboardInterrupt:
            return

    # Reading outcomes.

    def follow(self, outcome: Outcome[object]) -> Iterator[SolutionBatch]:
        """Yield the outcome's solutions, and meanwhile say its warnings and show its progress."""
        warnings_said = 0
        notes_said = 0
        for batch in outcome.solution_batches():
            for warning in outcome.warnings[warnings_said:]:
                self.say(f"warning: {warning}")
                warnings_said += 1
            # Notes wait for the result, except that a long count should say at once why it changed its method.
            if outcome.count:
                for note in outcome.notes[notes_said:]:
                    self._say_note(outcome.puzzle, note)
                    notes_said += 1
            yield batch
            if console.shows_status:
                console.status(self.progress.line(outcome.count, outcome.stage))
            if self._is_outdated():
                self._runner.is_interrupted = True

    def gather(self, outcome: Outcome[SomeResult], most_solutions: int | None = None) -> SomeResult:
        """Follow the outcome to its end, and return its result with its solutions, or with only the first ones."""
        lines: list[str] = []
        for batch in self.follow(outcome):
            lines.extend(batch)
        return outcome.result(lines[:most_solutions])

    def conclude(self, outcome: "Outcome[SomeFinding]") -> "SomeFinding":
        """Follow a task of the workbench to its end, say its notes and its error, and return its finding."""
        for _ in self.follow(outcome):
            pass
        finding = outcome.finding()
        for note in finding.notes:
            self._say_note(outcome.puzzle, note)
        if finding.error:
            self.say(finding.error)
        self.fail(exit_codes.BY_STATUS.get(finding.status, exit_codes.DONE))
        return finding

    # Messages and the exit code.

    def record(self, result: Result) -> None:
        """Say a result's error and notes, and count it towards the summary and the exit code."""
        if result.error:
            self.say(result.error)
        for note in result.notes:
            self._say_note(result.puzzle, note)
        has_wrong_answer = result.status == "unique" and result.has_wrong_answer
        self.note_status("wrong answer" if has_wrong_answer else result.status, _exit_code_of(result))

    def warn(self, warnings: Sequence[str]) -> bool:
        """Say the warnings, and return whether to go on. With --strict, any warning is bad input."""
        if warnings and self.options.strict:
            for warning in warnings:
                self.say(f"{warning}\n--strict treats this warning as an error.")
            self.fail(exit_codes.BAD_INPUT)
            return False
        for warning in warnings:
            self.say(f"warning: {warning}")
        return True

    def note_status(self, status: str, code: int) -> None:
        """Count one puzzle towards the summary and the exit code."""
        self.progress.add(status)
        self.fail(code)

    def fail(self, code: int) -> None:
        """Raise the exit code to `code`, unless it is higher already."""
        self.exit_code = max(self.exit_code, code)

    def say(self, message: str) -> None:
        """Say a message unless it was said lately. A fault in a rule file comes up with every puzzle."""
        if message in self._said:
            return
        if len(self._said) > _MESSAGES_REMEMBERED:
            self._said.clear()
        self._said.add(message)
        console.say(message)

    def _say_note(self, puzzle: Puzzle, note: str) -> None:
        # A note from reading the puzzle names its place already.
        if note in puzzle.origin.notes:
            self.say(f"note: {note}")
        else:
            self.say(f"note: {puzzle.origin.label}: {note}")


def _exit_code_of(result: Result) -> int:
    if result.error or result.cut_short:
        return exit_codes.BY_STATUS[result.status]
    return exit_codes.FAILED if result.has_failed else exit_codes.DONE


def _raise_keyboard_interrupt_after(seconds: float) -> None:
    """Set a timer, unless it is running already, or the platform has none."""
    if not hasattr(signal, "setitimer"):
        return
    seconds_left, _ = signal.getitimer(signal.ITIMER_REAL)
    if not seconds_left:
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, seconds)
