"""Answers for choosing and editing rule files."""

import os
import re
from contextlib import suppress
from dataclasses import replace

from ..model.errors import InputError
from ..model.messages import quoted
from ..model.results import Report, Result
from ..present.examples import judged
from ..present.figure import Figure
from ..present.panels import drawing_panel
from ..reading import formats
from ..rules.files.catalog import Catalog
from ..rules.files.rule_file import load_rule_file, load_shipped, stem
from ..running.examples import example_jobs
from ..running.tasks import Solve
from ..storage.text import decode, read_bytes
from .question import Question
from .setting import bare, describe
from .wording import in_own_terms

_PATIENCE_FOR_AN_EXAMPLE = 10
_ATOMS_LISTED = 200


def _catalog(question: Question) -> Catalog:
    return Catalog((), question.puzzle_folder)


def variants(question: Question) -> None:
    found = {}
    for path in (*Catalog((), "").listed(), *_catalog(question).listed()):
        name = stem(path)
        found[name] = {"name": name, "title": name, "about": ""}
        # A broken file is listed too, so that it can be opened and mended.
        with suppress(InputError):
            found[name] |= {"title": (file := load_rule_file(path)).title, "about": file.header.about}
    question.send({"variants": [found[name] for name in sorted(found)]})


def rule_text(question: Question) -> None:
    """A built-in variant, or the template, comes as a copy under a free name."""
    name = question.fields.get("name", "")
    path = question.fields.get("rulePath", "") or (name and _catalog(question).find(name))
    if path and not os.path.isabs(path):
        path = question.folder.rule_path(path)
        question.send({"path": path, "stamp": question.folder.stamp(path), "text": decode(read_bytes(path), path)})
        return
    wanted = f"my-{stem(path) if path else 'rule'}"
    paths = (os.path.join(question.puzzle_folder, f"{wanted}{f'-{n}' * (n > 1)}.lp") for n in range(1, 10**6))
    free = next(path for path in paths if not os.path.lexists(path))
    text = (load_rule_file(path) if path else load_shipped("new-variant")).source.text
    text = re.sub(r"(?m)^%@ (names|genre):.*\n", "", text).replace("NAME", stem(free)).replace("TITLE", "My Rule")
    question.send({"path": free, "stamp": "", "text": text})


def examples(question: Question) -> None:
    for example, job in example_jobs(question.edited_rules, _PATIENCE_FOR_AN_EXAMPLE):
        judgement = judged(example, in_own_terms(question.work.result(job, Report, "Running the examples")))
        question.send({"example": {"line": example.place.line, "holds": judgement.holds, "text": judgement.text}})


def example_text(question: Question) -> None:
    puzzle, own = question.puzzle, stem(question.edited_rules)
    if not any(puzzle.answer_parts.values()):
        raise InputError("no cell is shaded, so there is nothing to accept or reject.")
    shown = replace(puzzle, info={}, variants=tuple(name for name in puzzle.variants if name != own))
    shown = replace(shown, answer={cell: True for cell, shaded in (puzzle.answer or {}).items() if shaded})
    lines = "".join(f"%   {line}\n" for line in formats.write(shown, "tapa").text.splitlines() if line)
    question.send({"text": f"%@ example: {'accept' if question.fields.get('accepts', True) else 'reject'}\n{lines}"})


def helper(question: Question) -> None:
    describe(question)
    try:
        if not (match := re.fullmatch(r"\s*(_*[a-z][\w']*)/([0-9]{1,2})\s*", name := question.fields.get("name", ""))):
            raise InputError(f"{quoted(name)} is no predicate. Expected a name and an arity, as in white/2.")
        result = question.run(Solve(1, [(match[1], int(match[2]))]), Result, "Solving")
    except InputError:
        question.show(bare(question.as_typed))
        raise
    if not result.solutions:
        question.show(bare(result.puzzle))
        question.say("none", "No solution", [f"So there is none to show {name} in."])
        return
    panels = [drawing_panel(drawing, result.solutions[0]) for drawing in result.drawings]
    question.show(next(filter(None, (panel.figure for panel in panels)), Figure.of(result.solutions[0])))
    question.say("idle", name.strip(), [line for panel in panels for line in panel.caption][:_ATOMS_LISTED])
