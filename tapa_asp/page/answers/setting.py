"""Answers for setting a puzzle."""

from dataclasses import replace

from ...model.errors import InputError
from ...model.items import CLUE, GIVEN, SIDES
from ...model.puzzle import Puzzle
from ...model.reports import ClueOptions, Hints, Report
from ...model.results import Result, Wishes
from ...model.words import listed, plural, readable
from ...present import sentences, verdicts
from ...present.figure import Figure
from ...present.overlays import heat_panel
from ...present.panels import common_figure, panels_of
from ...rules.files.rule_file import load_rule_file
from ...running.job import Job
from ...running.series import DEFAULT_TIMEOUT, check_symmetry, generation_jobs
from ...running.tasks import Check, Count, FindForced, FindOptions, Hint, Solve
from ..cell_keys import Keys, cell_of
from ..puzzle_data import data_of
from ..question import Question
from ..wording import fault_line, worded
from .viewing import bare, view

# A count that nobody asked for must not keep a core busy for ever.
_PATIENCE_FOR_A_COUNT = 10


@view()
def grid(question: Question) -> None:
    """With live solving off, or the solution hidden."""
    question.show(bare(question.as_typed))
    if question.fields.get("isHidden", False):
        question.say("idle", "The solution is hidden", ["This puzzle was opened for solving."])
    else:
        question.say("idle", f"Live solving is off. The grid has {plural(len(question.puzzle.clues), 'clue')}.")


@view()
def forced(question: Question) -> None:
    report = question.run(FindForced(), Report, "Solving", if_slow=lambda: question.show(bare(question.as_typed)))
    if report.status == "multiple":
        _loose(question, report)
    elif report.status == "unique":
        _unique(question, report)
    else:
        _broken(question, report)


def _loose(question: Question, report: Report) -> None:
    figure, cells = common_figure(report), len(report.puzzle.cells)
    question.show(figure)
    question.remark(*report.warnings, *report.notes)
    progress = [f"{len(figure.shading)} of {cells} cells are forced."]
    question.say("multiple", "Several solutions", progress)
    count = question.run(Count(None, running=True), Result, "Counting", _PATIENCE_FOR_A_COUNT)
    total = f"{'' if count.complete else 'At least '}{plural(max(count.count, 2), 'solution')}"
    question.say("multiple", total, progress)


def _unique(question: Question, report: Report) -> None:
    question.show(Figure.of(report.solutions[0]))
    question.remark(*report.warnings, *report.notes)
    question.say("unique", "One solution")
    report = question.run(Check(), Report, "Looking for spare clues")
    figure, details = panels_of(report).panels[0].figure, [verdicts.spare_clues(report)]
    details += [f"It does not need {listed(report.needless, joiner='or')}."] if report.needless else []
    if figure and figure.highlights:
        question.show(figure)
    question.say("unique", "One solution", details)
    hints = question.run(Hint(whole_path=True), Hints, "Rating")
    grade = f"Rating {hints.rating}: {hints.difficulty}, in {plural(len(hints.steps), 'step')}."
    question.say("unique", "One solution", [*details, grade])


def _broken(question: Question, report: Report) -> None:
    question.remark(*report.warnings, *report.notes)
    question.say("none", "No solution")
    report = question.run(Check(), Report, "Finding the clash", if_slow=lambda: question.show(bare(report.puzzle)))
    question.show(panels_of(report).panels[0].figure or bare(report.puzzle))
    question.say("none", "No solution", verdicts.clash(report, fault_line))


def options(question: Question) -> None:
    check_symmetry(symmetry := question.fields.get("symmetry", "none"))
    puzzle, wanted = question.puzzle.without_answer(), cell_of(question.fields.get("cell", ""))
    keys = Keys(puzzle.board._replace(holes=frozenset()))
    cell = keys.on_board(wanted) or wanted
    # The rules may refuse a path until it has the clue that is sought here.
    starts_a_path = any(path[:1] == [cell] for paths in puzzle.paths.values() for path in paths)
    job = Job(FindOptions(cell, symmetry), puzzle, is_draft=starts_a_path)
    found = question.work.result(job, ClueOptions, "Trying clues")
    twin = found.twin and keys.key(found.twin)
    question.send({"options": [x._asdict() for x in found.options], "twin": twin, "cells": len(found.puzzle.cells)})


@view()
def heat(question: Question) -> None:
    result = question.run(Count(None, shares=True), Result, "Counting")
    if not (result.shaded_in and result.count):
        raise InputError("there is no solution to make a heat map of.")
    caption, figure, _ = heat_panel(result, result.shaded_in)
    question.show(figure or bare(result.puzzle))
    question.say(result.status, "Heat map", caption)


@view()
def solution(question: Question) -> None:
    """The solver lists in the same order each time, so a number stands for a solution."""
    wanted = min(max(question.fields.get("number", 1), 1), 2**31)
    result = question.run(Solve(wanted + 1), Result, "Listing")
    if not result.count:
        raise InputError("there is no solution to show.")
    number = min(wanted, result.count)
    question.show(Figure.of(result.solutions[number - result.count - 1]))
    total = f" of {readable(result.count)}" if result.complete else ""
    question.say(result.status, f"Solution {readable(number)}{total}")
    question.send({"number": number, "isLast": number == result.count})


def generate(question: Question) -> None:
    """A draft's answer is the wall to keep."""
    fields, puzzle = question.fields, question.puzzle
    design = fields.get("design", "")
    wishes = Wishes(
        fields.get("symmetry", "none"),
        fields.values.get("difficulty") or None,
        fields.get("maxClues", 0) or None,
        fields.get("questionMarks", False),
        fields.get("finishes", False),
        question.rules.runnable(question.folder.path(design, ".lp")) if design else None,
    )
    start = puzzle if wishes.finishes else _emptied(puzzle.without_answer())
    start = _with_room_to_invent(
        start, question.survey.inventable * (not wishes.finishes and fields.get("anew", False))
    )
    job = next(generation_jobs(start, wishes, None, DEFAULT_TIMEOUT))
    result = question.work.result(job, Result, "Finishing" if wishes.finishes else "Generating")
    notes = [worded(note)["text"] for note in result.notes]
    if not result.solutions:
        raise InputError(" ".join(notes) or sentences.verdict(result))
    question.send({"puzzle": data_of(result.puzzle), "notes": notes})


def _with_room_to_invent(puzzle: Puzzle, unwanted: tuple[str, ...]) -> Puzzle:
    """The generator invents only what is missing, and an empty layer is not."""
    layers = {name: layer for name, layer in puzzle.layers.items() if layer and name not in unwanted}
    return replace(puzzle, layers=layers, params={key: x for key, x in puzzle.params.items() if key not in unwanted})


def _emptied(puzzle: Puzzle) -> Puzzle:
    placed = (item.name for path in puzzle.rule_files for item in load_rule_file(path).header.placeables)
    kinds, info = {CLUE, GIVEN, *SIDES, *placed}, {key: text for key, text in puzzle.info.items() if key == "author"}
    return replace(puzzle.without(item for item in puzzle.items if item.kind in kinds), info=info)
