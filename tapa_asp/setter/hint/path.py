"""Hints, as a task: wrong marks first, then deductions in words, and a grade."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice

from ...model.events import Added, Event, Found
from ...model.marks import Part, part_names
from ...model.reports import Step
from ...model.words import listed
from ...solver.oracle import Oracle, Wall
from ...solver.problem import Problem
from ...solver.solving import first_look
from ..rule_switches import clues_of
from .deducing import Deducer
from .rating import grade, rating
from .wording import MarkWords, Wording, corrections_step


def hint(problem: Problem, whole_path: bool = False) -> Iterator[Event]:
    (oracle, walls), answer = (yield from first_look(problem)), problem.puzzle.answer_parts
    if not walls:
        yield Found(stuck=True)
    elif wrong := _mistake(oracle, answer, walls, problem.puzzle.conventions.mark_words):
        yield Found(steps=(wrong,), stuck=True)
    else:
        targets = oracle.spelt_out(walls[0]) if len(walls) == 1 else oracle.common(oracle.assume(answer))
        steps = []
        for step in islice(path(problem, targets), None if whole_path else 1):
            steps.append(step)
            yield Added("steps", step)
        solved = len(targets) == len(oracle.parts)
        yield Found(stuck=not solved and (whole_path or not steps))
        if whole_path and solved:
            yield Found(difficulty=grade(steps), rating=rating(steps))


def path(problem: Problem, targets: Mapping[Part, bool], explains: bool = True) -> Iterator[Step]:
    # The givens are known from the start, so they need no rule.
    deducer = Deducer(problem.on(replace(problem.puzzle, givens={})), targets, problem.known_at_first)
    wording = Wording(deducer.rules, problem.puzzle.conventions.mark_words)
    for deduction in deducer.path():
        is_subtle = explains and len(clues_of(deduction.reasons)) > 1
        yield wording.step(deduction, deducer.refutation(deduction) if is_subtle else None)


def _mistake(oracle: Oracle, answer: Mapping[Part, bool], walls: list[Wall], words: MarkWords) -> Step | None:
    common = oracle.common() if answer and len(walls) > 1 else oracle.spelt_out(walls[0])
    common |= dict.fromkeys(answer.keys() - set(oracle.parts), False)
    if wrong := {part: not holds for part, holds in answer.items() if common.get(part, holds) != holds}:
        return corrections_step(wrong, words)
    if clashing := answer and oracle.clashing(answer):
        names = listed(part_names(clashing))
        return Step(kind="wrong mark", text=f"A mark is wrong: no solution has all of {names} as marked.")
    return None
