"""Answers that run and write the examples of the rule file in the editor."""

import os
import re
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
from ...running.rule_file_tasks import SurveyRules
from .. import replies, requests
from ..folder import portable
from ..message_texts import fault_line
from ..question import Question
from ..unsaved_rules import UnsavedRules

SECONDS_FOR_AN_EXAMPLE = 10
"""The seconds that an example may take. All examples run again after each edit."""

# A rule file names other variants in `%@ with:`, and in the `variant:` line of an example.
_NAMING_LINE = re.compile(r"^\s*%[@\s]*(?:with|variants?)\s*:(.*)", re.MULTILINE | re.IGNORECASE)


class Judgement(NamedTuple):
    """Whether an example holds, and how it came out in words."""

    holds: bool
    text: str
    breaks_own_rule: bool = False
    """Whether its shading breaks a rule of the file itself."""


def examples(question: Question) -> None:
    """Check the rules, run the examples, and send each result as it comes."""
    path = with_siblings(question, question.rules.texts)
    _check_rules(question)
    for example, job in example_jobs(path, SECONDS_FOR_AN_EXAMPLE):
        verdict = judgement(question, example, job)
        question.send(replies.ExampleDone(replies.ExampleResult(example.place.line, verdict.holds, verdict.text)))


def _check_rules(question: Question) -> None:
    """Raise the error of a rule file, even if it has no example and the grid does not use it.

    A file that another includes may rest on that one, so it is checked as a part of it.
    """
    path = rule_path(question)
    for other in (*question.own_files, *question.rules.texts):
        if other != path and path in question.rules.with_includes(other):
            path = other
    job = Job(SurveyRules((question.rules.runnable(path),)), Puzzle(1, 1, {}))
    question.work.result(job, "Reading the rules")


def unsaved_needs(question: Question) -> None:
    """List the other unsaved files that `tapa test` would read for a rule file."""
    rules = question.rules
    path = rule_path(question)
    needed = rules.with_includes(path)
    naming_lines = " ".join(_NAMING_LINE.findall(rules.text(path)))
    for other in rules.texts:
        if re.search(rf"(?<![\w-]){re.escape(stem(other))}(?![\w-])", naming_lines):
            needed.update(rules.with_includes(other))
    question.send(replies.UnsavedNeeds([other for other in rules.texts if other in needed and other != path]))


def example_text(question: Question) -> None:
    """Send the text of a new example, and the reason why the user may not want it, if there is one."""
    request = question.read(requests.ExampleText)
    path = rule_path(question)
    grid = request.grid or _shaded_grid(question.puzzle, stem(path))
    expectation = "accept" if request.accepts else "reject"
    grid_lines = "".join(f"%   {line}\n" for line in grid.splitlines() if line)
    text = f"%@ example: {expectation}\n{grid_lines}"

    texts = dict(question.rules.texts)
    texts[path] = f"{question.rules.text(path)}\n\n{text}"
    example, job = list(example_jobs(with_siblings(question, texts), SECONDS_FOR_AN_EXAMPLE))[-1]
    verdict = judgement(question, example, job)
    is_unfinished = not request.grid and _has_open_cells(question.puzzle)
    lead = "With its open cells white, this shading" if is_unfinished else "This shading"
    objection = None
    if not verdict.holds:
        objection = f"{lead} is {verdict.text} The example would fail."
    elif is_unfinished and not request.accepts and not (request.is_by_hand and verdict.breaks_own_rule):
        objection = f"The shading is unfinished. {lead} is {verdict.text}"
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
    question.remark(*report.warnings)
    verdict = judged(example, report)
    is_about_a_shading = isinstance(example.expected, bool)
    if report.cut_short or not is_about_a_shading:
        return Judgement(verdict.holds, verdict.text)
    if report.answer == "wrong":
        faults = report.faults or ()
        own_file = os.path.basename(example.place.source)
        breaks_own_rule = any(f"{own_file}:" in fault.rule for fault in faults)
        return Judgement(verdict.holds, f"rejected. {' '.join(map(fault_line, faults))}", breaks_own_rule)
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
