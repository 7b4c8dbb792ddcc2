"""Answers that run and write the examples of the rule file in the editor."""

import os
from collections.abc import Mapping
from dataclasses import replace

from ...model.errors import InputError
from ...model.reports import Report
from ...present.examples import judged
from ...reading import formats
from ...rules.files.header import Example
from ...rules.files.rule_file import rule_files_in, stem
from ...running.examples import example_jobs
from ...running.job import Job
from ..folder import portable
from ..question import Question
from ..unsaved_rules import UnsavedRules
from ..wording import fault_line

PATIENCE_FOR_AN_EXAMPLE = 10


def rule_path(question: Question) -> str:
    return question.folder.path(question.fields.get("rulePath", ""), ".lp")


def with_siblings(question: Question, texts: Mapping[str, str]) -> str:
    """The path to run the file from. An example may name a variant that lies beside it."""
    rules, path = UnsavedRules(texts, question.folder, question.site.copies), rule_path(question)
    folder, text = os.path.dirname(path), rules.text(path)
    siblings = {*map(portable, rule_files_in(folder)), *(x for x in rules.texts if os.path.dirname(x) == folder)}
    return rules.runnable(path, (x for x in siblings if stem(x) in text))


def judgement(question: Question, example: Example, job: Job) -> tuple[bool, str]:
    report = question.work.result(job, Report, "Running the examples")
    holds, faults = judged(example, report).holds, " ".join(map(fault_line, report.faults or ()))
    if isinstance(example.expected, bool) and not report.cut_short:
        return holds, f"rejected. {faults}" if report.answer == "wrong" else "accepted. It breaks no rule."
    return holds, judged(example, report).text


def examples(question: Question) -> None:
    for example, job in example_jobs(with_siblings(question, question.rules.texts), PATIENCE_FOR_AN_EXAMPLE):
        holds, text = judgement(question, example, job)
        question.send({"example": {"line": example.place.line, "holds": holds, "text": text}})


def example_text(question: Question) -> None:
    """The `grid`, or else the puzzle with its shading, as an example; and an objection if it would fail."""
    path, accepts, grid = rule_path(question), question.fields.get("accepts", True), question.fields.get("grid", "")
    grid, is_open = (grid, False) if grid else _shaded_grid(question, path)
    lines = "".join(f"%   {line}\n" for line in grid.splitlines() if line)
    text = f"%@ example: {'accept' if accepts else 'reject'}\n{lines}"
    texts = question.rules.texts | {path: f"{question.rules.text(path)}\n\n{text}"}
    *_, last = example_jobs(with_siblings(question, texts), PATIENCE_FOR_AN_EXAMPLE)
    holds, outcome = judgement(question, *last)
    objection = f"{'With its open cells white, this' if is_open else 'This'} shading is {outcome}"
    question.send({"text": text, "objection": None if holds else objection})


def _shaded_grid(question: Question, path: str) -> tuple[str, bool]:
    """Its text, and whether a cell is open."""
    puzzle = question.puzzle
    if not any(puzzle.answer_parts.values()):
        raise InputError("no cell is shaded, so there is nothing to accept or reject.")
    shown = replace(puzzle, info={}, variants=tuple(name for name in puzzle.variants if name != stem(path)))
    shown = replace(shown, answer={cell: True for cell, shaded in (puzzle.answer or {}).items() if shaded})
    is_open = len((puzzle.answer or {}).keys() | puzzle.printed_clues.keys() | puzzle.givens.keys()) < len(puzzle.cells)
    return formats.write(shown, "tapa").text, is_open
