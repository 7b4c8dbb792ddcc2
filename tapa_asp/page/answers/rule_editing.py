"""Answers for choosing variants and for looking into rule files."""

import os
from contextlib import suppress
from typing import NamedTuple

from ...model.errors import InputError
from ...model.marks import Signature, parse_signature
from ...model.messages import quoted
from ...model.puzzle import Solution
from ...present.figure import Figure, Panel
from ...present.overlays import drawing_panel
from ...rules.files.catalog import Catalog
from ...rules.files.header import conventions_of
from ...rules.files.rule_file import load_rule_file, rule_files_in, stem
from ...running.job import Job
from ...running.setter_tasks import Check
from ...running.tasks import Solve
from .. import replies, requests
from ..folder import MOST_FILES_LISTED, portable
from ..question import Question
from .viewing import bare_figure, view

# A helper may have thousands of atoms, and the list beside the grid shows only so many lines.
_MOST_LINES_LISTED = 200


class _ShownHelper(NamedTuple):
    """A shading, and the panels that show where a predicate holds in it."""

    solution: Solution
    panels: list[Panel]


def variants(question: Question) -> None:
    """List the variants that the puzzle can name, and all rule files of the folder."""
    # A later file of the same name takes the place of an earlier one.
    paths = [*Catalog((), "").listed(), *Catalog((), question.puzzle_folder).listed(), *question.rules.texts]
    by_name = {}
    for path in paths:
        with suppress(InputError):
            by_name[stem(path)] = _variant(question, path)
    question.send(replies.Variants([by_name[name] for name in sorted(by_name)], _rule_files_of_folder()))


def _variant(question: Question, path: str) -> replies.Variant:
    name = stem(path)
    own_file = question.own_file(name)
    try:
        file = load_rule_file(question.rules.runnable(own_file) if own_file else path)
        header = file.header
        headers = [part.header for part in file.with_includes()]
        alphabet = conventions_of(headers).alphabet
        return replies.Variant(
            name,
            file.title,
            own_file,
            about=header.about,
            group=header.group,
            names=header.names,
            has_long_items=bool(alphabet.form or alphabet.signs),
        )
    except InputError:
        # A broken file is listed too, so that it can be opened and mended.
        return replies.Variant(name, title=name, path=own_file)


def _rule_files_of_folder() -> list[str]:
    paths: list[str] = []
    for parent, subfolders, _ in os.walk("."):
        # The walk goes on only into the subfolders that stay in this list.
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        paths.extend(portable(path) for path in rule_files_in(parent))
        if len(paths) >= MOST_FILES_LISTED:
            break
    return paths[:MOST_FILES_LISTED]


@view()
def helper(question: Question) -> None:
    """Show where a predicate holds in the stored answer, or else in one solution."""
    name = question.read(requests.Helper).name
    predicate = parse_signature(name.strip())
    if predicate is None:
        raise InputError(f"{quoted(name)} is no predicate. Expected a name and an arity, as in white/2.")
    shown = _in_the_stored_answer(question, predicate) or _in_a_solution(question, predicate)
    if not shown:
        question.show(bare_figure(question.puzzle))
        question.say("none", "No solution", [f"So there is none to show {name} in."])
        return
    figures = [panel.figure for panel in shown.panels if panel.figure]
    question.show(figures[0] if figures else Figure.of(shown.solution))
    lines = [line for panel in shown.panels for line in panel.caption]
    question.say("idle", name.strip(), lines[:_MOST_LINES_LISTED])


def _in_the_stored_answer(question: Question, predicate: Signature) -> _ShownHelper | None:
    """Show the predicate in the stored answer, right or wrong, if there is one."""
    puzzle = question.puzzle
    if not puzzle.has_answer:
        return None
    report = question.work.result(Job(Check((), [predicate]), puzzle), "Checking the stored answer")
    question.remark(*report.warnings)
    if not report.drawings:
        return None
    values = dict([*puzzle.answer_shading.items(), *puzzle.answer_variables.items()])
    answer = Solution.from_variables(puzzle, [variable for variable, holds in values.items() if holds])
    return _ShownHelper(answer, [drawing_panel(drawing, answer, "the stored answer") for drawing in report.drawings])


def _in_a_solution(question: Question, predicate: Signature) -> _ShownHelper | None:
    result = question.run(Solve(1, [predicate]), "Solving")
    question.remark(*result.warnings)
    if not result.solutions:
        return None
    solution = result.solutions[0]
    return _ShownHelper(solution, [drawing_panel(drawing, solution) for drawing in result.drawings])
