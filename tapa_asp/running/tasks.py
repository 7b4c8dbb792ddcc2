"""What a front can ask for. A task names its function, so that only workers wait for clingo to load."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec

from ..model.events import Event

P = ParamSpec("P")

LARGEST_SAMPLE = 1_000_000


class Task(NamedTuple):
    function: str
    arguments: tuple[Any, ...]
    keywords: Mapping[str, Any]

    def run(self, problem: Problem) -> Iterator[Event]:
        module, _, name = self.function.rpartition(".")
        events: Iterator[Event] = getattr(import_module(module, __package__), name)(
            problem, *self.arguments, **self.keywords
        )
        return events


class _Unloaded(str):
    """Stands for a module, and gives the full names of its functions."""

    def __getattribute__(self, name: str) -> str:
        return f"{self}.{name}"


if TYPE_CHECKING:
    from ..counting import counts, listing
    from ..setter import options
    from ..setter.check import answers, report
    from ..setter.generate import generator
    from ..setter.hint import path
    from ..solver import illustrating, solving, surveying
    from ..solver.problem import Problem
    from ..workbench import comparing, covering, profiling
else:
    counts, listing, options = map(_Unloaded, ("..counting.counts", "..counting.listing", "..setter.options"))
    answers, report = map(_Unloaded, ("..setter.check.answers", "..setter.check.report"))
    generator, path = map(_Unloaded, ("..setter.generate.generator", "..setter.hint.path"))
    illustrating, solving = map(_Unloaded, ("..solver.illustrating", "..solver.solving"))
    surveying, comparing = map(_Unloaded, ("..solver.surveying", "..workbench.comparing"))
    covering, profiling = map(_Unloaded, ("..workbench.covering", "..workbench.profiling"))


def _task(function: Callable[Concatenate[Problem, P], Iterator[Event]]) -> Callable[P, Task]:
    return lambda *arguments, **keywords: Task(str(function), arguments, keywords)


Validate, Illustrate = _task(illustrating.validate), _task(illustrating.illustrate)
Solve, Count = _task(solving.solve), _task(counts.count)
List, Sample, SearchPiece = _task(listing.listing), _task(listing.sample), _task(listing.piece)
Check, FindForced, Vet = _task(report.check), _task(report.forced), _task(report.vet)
CheckAnswer, CheckProgress = _task(answers.check_answer), _task(answers.check_progress)
FindOptions, Hint, Generate = _task(options.options), _task(path.hint), _task(generator.generate)
SurveyRules, SurveyMarks = _task(surveying.rules), _task(surveying.marks)
Compare, Cover, MakeProfile = _task(comparing.compare), _task(covering.cover), _task(profiling.profile)
