"""What each shortcut is worth: a job that users run is timed with it, and with it alone switched off."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from multiprocessing import get_context
from random import Random
from statistics import fmean, median
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

import tapa_asp
from tapa_asp.model.results import Result
from tapa_asp.rules.program.options import Optimisations
from tapa_asp.rules.shortcuts import Shortcut, Shortcuts
from tapa_asp.running.job import Job
from tapa_asp.running.outcome import Outcome
from tapa_asp.running.setter_tasks import Check
from tapa_asp.running.tasks import Count, Solve

from .corpus import BUNDLED, Case, blank, bundled
from .measuring import milliseconds, print_table, times

# A stream has at most so many puzzles.
_STREAM_LENGTH = 100


class Row(NamedTuple):
    """A shortcut, with jobs that gain from it."""

    switched_off: Shortcut
    description: str
    jobs: Sequence[Job[Result]]


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Time the jobs of each row with and without its shortcut, in turns."""
    lines = []
    for row in _rows(cases):
        with_it = []
        without = []
        for _ in range(options.repeats):
            with_it.append(_in_a_new_process(row.jobs, None))
            without.append(_in_a_new_process(row.jobs, row.switched_off))
        name = row.switched_off.value
        lines.append([name, row.description, milliseconds(median(with_it)), times(median(without) / median(with_it))])
    print_table("What each shortcut is worth", ["Switched off", "Job", "Time with it", "Times as long without"], lines)


def _rows(cases: Sequence[Case]) -> list[Row]:
    classic = bundled("classic/24x24")
    large = bundled("classic/48x48")
    stream = [Job(Solve(2), case.puzzle) for case in cases if case.is_classic and case.side <= 24]
    Random(0).shuffle(stream)
    stream = stream[:_STREAM_LENGTH]
    no_sweep = tapa_asp.empty(5, 5, rules=BUNDLED.parent / "benchmark" / "no-sweep.lp")
    return [
        Row(Shortcut.FAST_FORMS, "`solve`, classic 24×24", [Job(Solve(2), classic)]),
        Row(Shortcut.SPEED_RULES, "`solve`, `bw` 24×24", [Job(Solve(2), bundled("bw/24x24"))]),
        Row(Shortcut.NO_PROJECTION, "`count` by search, empty 5×5", [Job(Count(None), no_sweep)]),
        Row(Shortcut.CANDIDATE_CLUES, "`check`, `pata` 10×10", [Job(Check(), bundled("pata/10x10"))]),
        Row(Shortcut.CLUE_CLAUSES, "A stream of classics up to 24×24", stream),
        Row(Shortcut.CLUE_CLAUSES, "`check`, classic 48×48", [Job(Check(), large)]),
        Row(Shortcut.PADDING, "A stream of classics up to 24×24", stream),
        Row(Shortcut.WINDOWS, "`check`, classic 76×76", [Job(Check(), bundled("classic/76x76"))]),
        Row(Shortcut.SWEEP, "`count`, empty 5×5", [Job(Count(None), blank(5))]),
    ]


def _in_a_new_process(jobs: Sequence[Job[Result]], switched_off: Shortcut | None) -> float:
    """A new process has cached nothing under the other setting."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_mean_seconds, jobs, switched_off).result()


def _mean_seconds(jobs: Sequence[Job[Result]], switched_off: Shortcut | None) -> float:
    """Return the mean of the jobs' processor time, after a first one on a tiny grid has loaded the code."""
    with _without(switched_off):
        _seconds(Job(Count(None), blank(4)))
        return fmean([_seconds(job) for job in jobs])


def _seconds(job: Job[Result]) -> float:
    started = process_time()
    result = Outcome(job, [list(job.events())]).result()
    assert not result.error, result.error
    return process_time() - started


def _without(switched_off: Shortcut | None) -> AbstractContextManager[object]:
    if switched_off is None:
        return nullcontext()
    # These two are settled when a program is made, and nobody asks about them later.
    if switched_off is Shortcut.FAST_FORMS:
        return _with_optimisations(lambda usual: usual._replace(fast_forms={}))
    if switched_off is Shortcut.NO_PROJECTION:
        return _with_optimisations(lambda usual: usual._replace(may_skip_projection=False))
    reason_against = Shortcuts.reason_against
    return patch.object(
        Shortcuts, "reason_against", lambda self, x: "it is measured" if x is switched_off else reason_against(self, x)
    )


def _with_optimisations(change: Callable[[Optimisations], Optimisations]) -> AbstractContextManager[object]:
    usual = vars(Shortcuts)["optimisations"].func
    return patch.object(Shortcuts, "optimisations", property(lambda self: change(usual(self))))
