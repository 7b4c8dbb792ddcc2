"""Answers that run and write the examples of the rule file in the editor."""

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ...model.errors import InputError
from ...model.puzzle import Puzzle
from ...model.reports import Report
from ...present.examples import judged
from ...reading import formats
from ...rules.files.header import Example
from ...rules.files.rule_file import rule_files_in, stem
from ...running.example_jobs import example_jobs
from ...running.job import Job
from .. import replies, requests
from ..folder import portable
from ..message_texts import fault_line
from ..question import Question
from ..unsaved_rules import UnsavedRules

SECONDS_FOR_AN_EXAMPLE = 10
"""The seconds that an example may take. All examples run again after each edit."""


class Judgement(NamedTuple):
    """Whether an example holds, and how it came out in words."""

    holds: bool
    text: str


def examples(question: Question) -> None:
    """Run the examples, and send each result as it comes."""
    path = with_siblings(question, question.rules.texts)
    for example, job in example_jobs(path, SECONDS_FOR_AN_EXAMPLE):
        holds, text = judgement(question, example, job)
        question.send(replies.ExampleDone(replies.ExampleResult(example.place.line, holds, text)))


def example_text(question: Question) -> None:
    """Send the text of a new example, and the reason why it would fail, if it would."""
    request = question.read(requests.ExampleText)
    path = rule_path(question)
    grid = request.grid or _shaded_grid(question.puzzle, stem(path))
    expectation = "accept" if request.accepts else "reject"
    grid_lines = "".join(f"%   {line}\n" for line in grid.splitlines() if line)
    text = f"%@ example: {expectation}\n{grid_lines}"

    texts = dict(question.rules.texts)
    texts[path] = f"{question.rules.text(path)}\n\n{text}"
    example, job = list(example_jobs(with_siblings(question, texts), SECONDS_FOR_AN_EXAMPLE))[-1]
    holds, outcome = judgement(question, example, job)
    if holds:
        objection = None
    elif not request.grid and _has_open_cells(question.puzzle):
        objection = f"With its open cells white, this shading is {outcome}"
    else:
        objection = f"This shading is {outcome}"
    question.send(replies.NewExample(text, objection))


def rule_path(question: Question) -> str:
    """Return the path of the rule file that the question is about."""
    return question.folder.path(question.open_work.rule_path, ".lp")


def with_siblings(question: Question, texts: Mapping[str, str]) -> str:
    """Return the path to run that rule file from, given these unsaved texts.

    An example may name a variant that lies beside the file, so a copy takes along each such file that it mentions.
    """
    rules = UnsavedRules(texts, question.folder, question.site.copies)
    path = rule_path(question)
    folder = os.path.dirname(path)
    text = rules.text(path)
    siblings = {portable(saved) for saved in rule_files_in(folder)}
    siblings.update(unsaved for unsaved in rules.texts if os.path.dirname(unsaved) == folder)
    return rules.runnable(path, beside=[sibling for sibling in siblings if stem(sibling) in text])


def judgement(question: Question, example: Example, job: Job[Report]) -> Judgement:
    """Run the job of an example, and judge its result."""
    report = question.work.result(job, "Running the examples")
    verdict = judged(example, report)
    is_about_a_shading = isinstance(example.expected, bool)
    if report.cut_short or not is_about_a_shading:
        return Judgement(verdict.holds, verdict.text)
    if report.answer == "wrong":
        faults = " ".join(map(fault_line, report.faults or ()))
        return Judgement(verdict.holds, f"rejected. {faults}")
    return Judgement(verdict.holds, "accepted. It breaks no rule.")


def _shaded_grid(puzzle: Puzzle, own_variant: str) -> str:
    """Return the puzzle with its shaded cells as a .TAPA text. It does not name the variant whose example it is."""
    if not any(puzzle.answer_variables.values()):
        raise InputError("no cell is shaded, so there is nothing to accept or reject.")
    answer = puzzle.answer or {}
    example = replace(
        puzzle,
        info={},
        variants=tuple(name for name in puzzle.variants if name != own_variant),
        answer={cell: True for cell, shaded in answer.items() if shaded},
    )
    return formats.write(example, "tapa").text


def _has_open_cells(puzzle: Puzzle) -> bool:
    answer = puzzle.answer or {}
    settled = {*answer, *puzzle.printed_clues, *puzzle.givens}
    return len(settled) < len(puzzle.cells)
