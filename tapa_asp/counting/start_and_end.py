"""The first and the last step, which counts, lists and samples share."""

from collections.abc import Generator, Iterator

from ..model.errors import InputError
from ..model.events import Found, Measured, Searched, TaskEvent
from ..model.marks import Signature
from ..model.results import Result
from ..model.turns import turns_of
from ..rules.vocabulary import show
from ..solver.solving import no_solution_notes
from .choosing import Methods
from .question import Question
from .searching import Search, Splitter


def start(
    question: Question, splitter: Splitter | None, seed: int | None = None
) -> Generator[TaskEvent[Result], None, Methods]:
    """Ground the program, report its warnings, and refuse a question that has no answer."""
    result = Result(question.problem.puzzle, scope=question.scope, counted_by=question.by, seed=seed)
    yield Found(result)
    search = Search(question, splitter=splitter)
    yield from question.problem.new_warnings()
    question.check_counted_atoms_exist(search.grounding)
    yield from question.notes_on_impossible_conditions(search.grounding)
    if question.by:
        _check_has_one_number(search, question.by)
    return Methods(search, result)


def _check_has_one_number(search: Search, by: Signature) -> None:
    """Refuse --by if a free choice can change how many of these atoms a solution has."""
    if search.question.is_settled(by):
        return
    # Under the turn that moves nothing, a solution and its copy can differ only in their helpers.
    identity = turns_of(search.question.problem.puzzle.board)[0]
    if not search.keeps_number(by, identity):
        reason = f"--by {show(by)} cannot group the solutions, since the number of these atoms rests on a free choice."
        raise InputError(f"{reason} To tell such choices apart, make them part of the answer with '%@ answer:'.")


def end(methods: Methods, count: int, *, is_complete: bool, with_stats: bool) -> Iterator[TaskEvent[Result]]:
    """Report the method, whether the answer is complete, and any plain reason why there is no solution."""
    if with_stats:
        yield Measured(methods.statistics())
    if count == 0:
        yield from no_solution_notes(methods.search.question.problem, methods.search.grounding)
    yield methods.report_method(methods.name)
    yield Searched(is_complete)
