"""New puzzles, as a task."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from ...model.errors import InputError, InternalError, Stopped
from ...model.events import Best, Event, Found, NewPuzzle, Searched, TaskEvent, note
from ...model.messages import Place, Remedy
from ...model.phrases import listed, plural
from ...model.puzzle import Solution, without_empty
from ...model.results import GeneratorOptions, Result
from ...reading.read_back import read_back
from ...rules.properties import Property
from ...rules.vocabulary import show
from ...solver.problem import Problem
from ..clue_texts import are_read_off
from .attempts import Attempts
from .draft import Design, Draft
from .fewest import EverFewer
from .inventing import Inventor
from .obstacles import clash, obstacle


def generate(problem: Problem, wishes: GeneratorOptions, seed: str) -> Iterator[TaskEvent[Result]]:
    draft = Draft(problem, wishes)
    if draft.ignored:
        yield NewPuzzle(draft.puzzle)
        givens = len(problem.puzzle.given_variables)
        counts = ((len(draft.ignored) - givens, "clue"), (givens, "given"))
        yield note(f"--like ignores its {listed(plural(*pair) for pair in counts if pair[0])}. --from would keep them.")
    _check_design(draft)
    random = Random(seed)
    (inventor := Inventor(draft, random)).refuse_bad_input()
    hopeless = draft.contradiction() or (
        problem.may_assume(Property.MONOTONE) and not inventor.missing and clash(draft)
    )
    generator = Attempts(draft.with_most(None) if wishes.fewest_clues else draft, inventor, random)
    if wishes.fewest_clues:
        yield Found(Result(problem.puzzle, proved=False))
    if design := None if hopeless else generator.best():
        if wishes.fewest_clues:
            yield from _with_the_fewest(EverFewer(generator, design, wishes.max_clues, random), generator)
        else:
            yield from _handed_out(design, generator.draft)
            yield from (note(f"no puzzle was found that {x}, so this one does not.") for x in generator.lacks(design))
    else:
        lead = "the draft cannot be finished" if wishes.finishes else "no such puzzle exists"
        # Neither way is sure to come upon every puzzle.
        lead = "no puzzle was found" if are_read_off(problem) and not hopeless else lead
        if inventor.missing and not hopeless:
            names = listed(f"'{name.replace('_', '-')}:'" for name in inventor.missing)
            lead, hopeless = "no puzzle was found", f"the rules for inventing {names} lead to none on this grid"
        yield note(f"{lead}: {hopeless or obstacle(draft, generator.has_walls, generator.stays_open)}.")
    yield Searched(is_complete=True)


def _with_the_fewest(search: EverFewer, generator: Attempts) -> Iterator[TaskEvent[Result]]:
    best = None
    try:
        for best, generator.draft in search.designs():
            yield from _handed_out(best, generator.draft)
    except Stopped:
        yield from [note(search.finding)] if search.lowest else ()
        raise
    yield Found(Result(generator.draft.puzzle, proved=bool(best) and search.is_proved))
    yield note(search.finding)
    yield from (
        note(f"the puzzle with the fewest clues is none that {x}.") for x in (generator.lacks(best) if best else ())
    )


def _check_design(draft: Draft) -> None:
    if path := draft.wishes.design:
        variant = draft.wishful.rules.variants[-1]
        if changed := sorted(variant.changes - {"drawing"}) or [show(answer) for answer in variant.answers]:
            reason = f"a design can only forbid, but this one changes {listed(changed)}."
            raise InputError(reason, Place(path, 0), remedy=(Remedy.CHANGE_RULE, ""))


def _handed_out(design: Design, draft: Draft) -> Iterator[Event]:
    """With its grade, and without the sides and layers that were left with nothing."""
    puzzle, difficulty = draft.puzzle.adding(design.items), draft.wishes.difficulty
    puzzle = without_empty(puzzle, draft.problem.rules.placeables)
    puzzle = replace(puzzle, info={**puzzle.info, **({"difficulty": difficulty} if difficulty else {})})
    # Whatever went before, a puzzle leaves only if its own text has this one solution.
    if Problem(read_back(puzzle)).solver().solutions(2) != [design.wall]:
        raise InternalError("internal error, please report it: a generated puzzle is not unique, so it is held back.")
    yield NewPuzzle(puzzle)
    yield Best(Solution.from_variables(puzzle, design.wall).line)
