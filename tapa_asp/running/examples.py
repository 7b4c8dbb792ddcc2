"""The jobs that run the examples of a rule file."""

from collections.abc import Iterator
from dataclasses import replace

from ..model.errors import InputError
from ..model.messages import Place
from ..reading.sources import example_puzzle
from ..rules.files.header import Example
from ..rules.files.rule_file import load_rule_file
from .job import Job
from .tasks import CheckAnswer, Cover, Solve

# Enough to say by how much a count is off, without counting for ever.
_COUNTED_BEYOND = 100_000
NO_EXAMPLES = "it has no examples. Add '%@ example: 3 solutions' with a grid in comments below."


def example_jobs(path: str, timeout: float | None, strict: bool = False) -> Iterator[tuple[Example, Job]]:
    for number, example in enumerate(load_rule_file(path).header.examples, 1):
        puzzle = example_puzzle(example, path)
        puzzle = replace(puzzle, origin=puzzle.origin._replace(position=number))
        if not isinstance(example.expected, bool):
            yield example, Job(Solve(example.expected + _COUNTED_BEYOND), puzzle.without_answer(), timeout, strict)
        else:
            shaded = puzzle if puzzle.answer is not None else replace(puzzle, givens={}, answer=puzzle.givens)
            yield example, Job(CheckAnswer(), shaded, timeout, strict)


def coverage_job(path: str, timeout: float | None) -> Job:
    """For a file whose examples all hold."""
    jobs = list(example_jobs(path, timeout))
    if not jobs:
        raise InputError(NO_EXAMPLES, Place(path))
    return Job(Cover(path, [(job.puzzle, example.expected) for example, job in jobs]), jobs[0][1].puzzle, timeout)
