"""Builds the jobs that run the examples of a rule file."""

from collections.abc import Iterator
from dataclasses import replace

from ..model.errors import InputError
from ..model.findings import Coverage
from ..model.messages import Place
from ..model.reports import Report
from ..reading.sources import example_puzzle
from ..rules.files.header import Example
from ..rules.files.rule_file import load_rule_file
from .job import Job
from .rule_file_tasks import Cover, SolveExample
from .setter_tasks import CheckAnswer

# Counting so far beyond the claim says by how much it is off, without counting for ever.
_COUNTED_BEYOND = 100_000
NO_EXAMPLES = "it has no examples. Add '%@ example: 3 solutions' with a grid in comments below."


def example_jobs(path: str, timeout: float | None, strict: bool = False) -> Iterator[tuple[Example, Job[Report]]]:
    """Yield each example of a rule file, with the job that checks its shading or counts its solutions."""
    for number, example in enumerate(load_rule_file(path).header.examples, 1):
        puzzle = example_puzzle(example, path)
        puzzle = replace(puzzle, origin=puzzle.origin._replace(position=number))
        if isinstance(example.expected, bool):
            if puzzle.answer is None:
                # The shading to accept or reject is written in the grid itself.
                puzzle = replace(puzzle, givens={}, answer=puzzle.givens)
            job = Job(CheckAnswer(), puzzle, timeout, strict=strict)
        else:
            task = SolveExample(example.expected + _COUNTED_BEYOND)
            job = Job(task, puzzle.without_answer(), timeout, strict=strict)
        yield example, job


def coverage_job(path: str, timeout: float | None) -> Job[Coverage]:
    """Return the job that finds the rules which no example needs. All examples of the file must hold."""
    claims = [(job.puzzle, example.expected) for example, job in example_jobs(path, timeout)]
    if not claims:
        raise InputError(NO_EXAMPLES, Place(path))
    first_puzzle, _ = claims[0]
    return Job(Cover(path, claims), first_puzzle, timeout)
