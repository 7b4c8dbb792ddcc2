"""Answers for choosing and editing rule files."""

import os
import re
from contextlib import suppress

from ...model.errors import InputError
from ...model.marks import Signature
from ...model.messages import quoted
from ...model.puzzle import Solution
from ...model.reports import Report
from ...model.results import Result
from ...present.figure import Figure, Panel
from ...present.overlays import drawing_panel
from ...rules.files.catalog import Catalog
from ...rules.files.rule_file import load_rule_file, rule_files_in, stem
from ...running.job import Job
from ...running.tasks import Check, Solve
from ..folder import portable
from ..question import Question
from .viewing import bare, view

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


@view()
def helper(question: Question) -> None:
    if not (match := re.fullmatch(r"\s*(_*[a-z][\w']*)/([0-9]{1,2})\s*", name := question.fields.get("name", ""))):
        raise InputError(f"{quoted(name)} is no predicate. Expected a name and an arity, as in white/2.")
    shown = [(match[1], int(match[2]))]
    solution, panels = _in_the_answer(question, shown) or _in_a_solution(question, shown)
    if not solution:
        question.show(bare(question.puzzle))
        question.say("none", "No solution", [f"So there is none to show {name} in."])
        return
    question.show(next(filter(None, (panel.figure for panel in panels)), Figure.of(solution)))
    question.say("idle", name.strip(), [line for panel in panels for line in panel.caption][:_ATOMS_LISTED])


def _in_the_answer(question: Question, shown: list[Signature]) -> tuple[Solution, list[Panel]] | None:
    """In the stored one, right or wrong."""
    if not (puzzle := question.puzzle).has_answer:
        return None
    report = question.work.result(Job(Check((), shown), puzzle), Report, "Checking the stored answer")
    question.remark(*report.warnings)
    parts = dict([*puzzle.answer_shading.items(), *puzzle.answer_parts.items()])
    answer = Solution.from_parts(puzzle, [part for part in parts if parts[part]])
    panels = [drawing_panel(drawing, answer, "the stored answer") for drawing in report.drawings]
    return (answer, panels) if panels else None


def _in_a_solution(question: Question, shown: list[Signature]) -> tuple[Solution | None, list[Panel]]:
    result = question.run(Solve(1, shown), Result, "Solving")
    question.remark(*result.warnings)
    return next(iter(result.solutions), None), [drawing_panel(x, result.solutions[0]) for x in result.drawings]
