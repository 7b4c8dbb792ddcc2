"""The task `generate`. It hands out each puzzle that is the best so far, so one stands whenever time runs out."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from ...model.errors import InputError, InternalError, Stopped
from ...model.events import Best, Found, NewPuzzle, Searched, TaskEvent, note
from ...model.messages import Place, Remedy
from ...model.phrases import listed, plural
from ...model.puzzle import Solution
from ...model.results import GeneratorOptions, Result
from ...rules.vocabulary import show
from ...solver.problem import Problem
from .attempts import Attempts
from .draft import Design, Draft
from .fewest import EverFewer
from .judging import Candidate, blemishes, refuse_unknown_words
from .obstacles import obstacle_at_the_end, obstacle_at_the_start, obstacles_when_stopped

_Events = Iterator[TaskEvent[Result]]


def generate(problem: Problem, options: GeneratorOptions, seed: str) -> _Events:
    draft = Draft(problem, options)
    if draft.ignored:
        yield NewPuzzle(draft.puzzle)
        yield note(f"--like ignores its {_ignored_items(draft, problem)}. --from would keep them.")
    _refuse_a_design_that_changes_rules(draft)
    refuse_unknown_words(draft)
    random = Random(seed)
    attempts = Attempts(draft.with_most(None) if options.fewest_clues else draft, random)
    attempts.supply.inventor.refuse_bad_input()
    if options.fewest_clues:
        yield Found(Result(problem.puzzle, proved=False, unmet=()))

    try:
        if obstacle := obstacle_at_the_start(draft, attempts.supply):
            yield note(obstacle)
        elif options.fewest_clues:
            yield from _with_the_fewest_clues(draft, attempts, random)
        else:
            yield from _with_all_options_met(draft, attempts)
    except Stopped:
        yield from map(note, obstacles_when_stopped(attempts.supply))
        raise
    yield Searched(is_complete=True)


def _with_all_options_met(draft: Draft, attempts: Attempts) -> _Events:
    outbox = _Outbox()
    for candidate in attempts.nearest_misses():
        yield from outbox.handed_out(candidate, candidate.unmet)
    if attempts.best:
        yield from outbox.handed_out(attempts.best, unmet=())
        yield from (note(blemish.note) for blemish in attempts.best.blemishes if blemish.note)
    else:
        yield from _taken_back(draft)
        yield note(obstacle_at_the_end(draft, attempts.supply))


def _with_the_fewest_clues(draft: Draft, attempts: Attempts, random: Random) -> _Events:
    for _ in attempts.nearest_misses():
        pass
    if attempts.best is None:
        yield note(obstacle_at_the_end(draft, attempts.supply))
        return
    search = EverFewer(draft, attempts.best, bool(attempts.supply.inventor.missing), random)
    outbox = _Outbox()
    best = None
    try:
        for best in search.candidates():
            yield from outbox.handed_out(best, unmet=("fewest_clues",), proved=False)
    except Stopped:
        if search.lowest:
            yield note(search.finding)
        raise
    yield Found(Result(draft.puzzle, proved=best is not None and search.is_proved, unmet=()))
    yield note(search.finding)
    if best:
        for blemish in blemishes(best.draft, best.design, None):
            if blemish.lack:
                yield note(f"the puzzle with the fewest clues is none that {blemish.lack}.")


class _Outbox:
    """Whatever went before, a puzzle leaves only if its own text has just the intended solution."""

    def __init__(self) -> None:
        self._checked: tuple[Draft, Design] | None = None

    def handed_out(self, candidate: Candidate, unmet: tuple[str, ...], proved: bool | None = None) -> _Events:
        draft = candidate.draft
        design = candidate.design
        if self._checked != (draft, design):
            if draft.as_read(design).solver().solutions(2) != [design.wall]:
                reason = "internal error, please report it: a generated puzzle is not unique, so it is held back."
                raise InternalError(reason)
            self._checked = (draft, design)
        puzzle = draft.finished(design)
        if candidate.grade:
            puzzle = replace(puzzle, info={**puzzle.info, "difficulty": candidate.grade})
        solution = Solution.from_variables(puzzle, design.wall).line
        yield NewPuzzle(puzzle)
        yield Best(solution)
        yield Found(Result(puzzle, unmet=unmet, proved=proved))


def _taken_back(draft: Draft) -> _Events:
    """Withdraw the nearest miss, which is only for when time runs out."""
    yield NewPuzzle(draft.puzzle)
    yield Best(None)
    yield Found(Result(draft.puzzle, unmet=()))


def _ignored_items(draft: Draft, given: Problem) -> str:
    given_count = len(given.puzzle.given_variables)
    counts = {"clue": len(draft.ignored) - given_count, "given": given_count}
    return listed(plural(count, noun) for noun, count in counts.items() if count)


def _refuse_a_design_that_changes_rules(draft: Draft) -> None:
    if path := draft.options.design:
        variant = draft.with_design.rules.variants[-1]
        changed = sorted(variant.changes - {"drawing"}) or [show(answer) for answer in variant.answers]
        if changed:
            reason = f"a design can only forbid, but this one changes {listed(changed)}."
            raise InputError(reason, Place(path, 0), remedy=(Remedy.CHANGE_RULE, ""))
