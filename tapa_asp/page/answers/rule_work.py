"""Answers for choosing and editing rule files."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from ...model.errors import InputError
from ...model.messages import quoted
from ...model.results import Report, Result
from ...present.examples import judged
from ...present.figure import Figure
from ...present.panels import drawing_panel
from ...reading import formats
from ...rules.files.catalog import Catalog
from ...rules.files.header import Example
from ...rules.files.rule_file import load_rule_file, rule_files_in, stem
from ...running.examples import example_jobs
from ...running.job import Job
from ...running.tasks import Solve
from ..folder import portable
from ..question import Question
from ..unsaved_rules import UnsavedRules
from ..wording import fault_line
from .viewing import bare, view

_PATIENCE_FOR_AN_EXAMPLE = 10
_ATOMS_LISTED = 200
_MOST_LISTED = 1000


def variants(question: Question) -> None:
    """Those that the puzzle can name, and every rule file of the folder."""
    found: dict[str, dict[str, object]] = {}
    for path in (*Catalog((), "").listed(), *Catalog((), question.puzzle_folder).listed(), *question.rules.texts):
        name = stem(path)
        with suppress(InputError):
            found[name] = {
                "name": name,
                "title": name,
                "about": "",
                "group": "",
                "names": [],
                "path": (own := question.own_file(name)),
            }
            # A broken file is listed too, so that it can be opened and mended.
            header = (file := load_rule_file(own or path)).header
            found[name] |= {"title": file.title, "about": header.about, "group": header.group, "names": header.names}
    paths: list[str] = []
    for parent, folders, _ in os.walk("."):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and len(paths) < _MOST_LISTED)
        paths += map(portable, rule_files_in(parent))
    question.send({"variants": [found[name] for name in sorted(found)], "ruleFiles": paths[:_MOST_LISTED]})


def _example_jobs(question: Question, texts: Mapping[str, str]) -> Iterator[tuple[Example, Job]]:
    rules = UnsavedRules(texts, question.folder, question.site.copies)
    path = question.folder.path(question.fields.get("rulePath", ""), ".lp")
    # An example may name a variant that lies beside the file.
    folder, text = os.path.dirname(path), rules.text(path)
    siblings = {*map(portable, rule_files_in(folder)), *(x for x in rules.texts if os.path.dirname(x) == folder)}
    return example_jobs(rules.runnable(path, (x for x in siblings if stem(x) in text)), _PATIENCE_FOR_AN_EXAMPLE)


def _judgement(question: Question, example: Example, job: Job) -> tuple[bool, str]:
    report = question.work.result(job, Report, "Running the examples")
    holds, faults = judged(example, report).holds, " ".join(map(fault_line, report.faults or ()))
    if isinstance(example.expected, bool) and not report.cut_short:
        return holds, f"rejected. {faults}" if report.answer == "wrong" else "accepted. It breaks no rule."
    return holds, judged(example, report).text


def examples(question: Question) -> None:
    for example, job in _example_jobs(question, question.rules.texts):
        holds, text = _judgement(question, example, job)
        question.send({"example": {"line": example.place.line, "holds": holds, "text": text}})


def example_text(question: Question) -> None:
    """The shading as an example, if it would pass."""
    puzzle, accepts = question.puzzle, question.fields.get("accepts", True)
    path = question.folder.path(question.fields.get("rulePath", ""), ".lp")
    if not any(puzzle.answer_parts.values()):
        raise InputError("no cell is shaded, so there is nothing to accept or reject.")
    shown = replace(puzzle, info={}, variants=tuple(name for name in puzzle.variants if name != stem(path)))
    shown = replace(shown, answer={cell: True for cell, shaded in (puzzle.answer or {}).items() if shaded})
    lines = "".join(f"%   {line}\n" for line in formats.write(shown, "tapa").text.splitlines() if line)
    text = f"%@ example: {'accept' if accepts else 'reject'}\n{lines}"
    *_, last = _example_jobs(question, question.rules.texts | {path: f"{question.rules.text(path)}\n\n{text}"})
    holds, outcome = _judgement(question, *last)
    is_open = len((puzzle.answer or {}).keys() | puzzle.printed_clues.keys() | puzzle.givens.keys()) < len(puzzle.cells)
    objection = f"{'With its open cells white, this' if is_open else 'This'} shading is {outcome}"
    question.send({"text": text, "objection": None if holds else objection})


@view()
def helper(question: Question) -> None:
    if not (match := re.fullmatch(r"\s*(_*[a-z][\w']*)/([0-9]{1,2})\s*", name := question.fields.get("name", ""))):
        raise InputError(f"{quoted(name)} is no predicate. Expected a name and an arity, as in white/2.")
    result = question.run(Solve(1, [(match[1], int(match[2]))]), Result, "Solving")
    question.remark(*result.warnings)
    if not result.solutions:
        question.show(bare(result.puzzle))
        question.say("none", "No solution", [f"So there is none to show {name} in."])
        return
    panels = [drawing_panel(drawing, result.solutions[0]) for drawing in result.drawings]
    question.show(next(filter(None, (panel.figure for panel in panels)), Figure.of(result.solutions[0])))
    question.say("idle", name.strip(), [line for panel in panels for line in panel.caption][:_ATOMS_LISTED])
