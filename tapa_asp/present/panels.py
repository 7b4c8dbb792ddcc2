"""Decides what to draw for a puzzle, a solution or a result."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..model.board import Cell, cell_name, cell_names
from ..model.puzzle import Puzzle, Solution
from ..model.results import Drawing, Hints, Report, Result
from ..model.words import listed, plural
from . import sentences
from .figure import Figure, Mark, Panel, Section


def panels_of(subject: Puzzle | Solution | Result, listing: bool = False) -> Section:
    if isinstance(subject, Puzzle):
        return Section(subject, [Panel((), Figure(subject))])
    if isinstance(subject, Solution):
        return Section(subject.puzzle, [Panel((), Figure(subject.puzzle, subject.shading))])
    if isinstance(subject, Report):
        return Section(subject.puzzle, list(_report_panels(subject)), sentences.report_verdict(subject))
    if isinstance(subject, Hints):
        return Section(subject.puzzle, list(_hint_panels(subject)), sentences.hints_verdict(subject))
    drawings = (drawing for drawing in subject.drawings if drawing.solution_number <= len(subject.solutions))
    panels = list(_solution_panels(subject))
    panels += [drawing_panel(drawing, subject.solutions[drawing.solution_number - 1]) for drawing in drawings]
    # A picture of the one solution is ready to print as it is.
    verdict = [] if subject.status == "unique" and panels else [sentences.verdict(subject, listing)]
    return Section(subject.puzzle, panels or [Panel((), Figure(subject.puzzle))], verdict)


def _marked(cells: Iterable[Cell], mark: Mark) -> dict[Cell, Mark]:
    return dict.fromkeys(cells, mark)


def _solution_panels(result: Result) -> Iterator[Panel]:
    walls = [solution.shaded for solution in result.solutions]
    differing = _marked((cell for wall in walls for cell in wall ^ walls[0]), "differs")
    for number, solution in enumerate(result.solutions, 1):
        caption = [f"Solution {number}; cells that differ are marked."] if differing else []
        yield Panel(caption, Figure(result.puzzle, solution.shading, differing))


def drawing_panel(drawing: Drawing, solution: Solution) -> Panel:
    """Atoms whose first two arguments are a cell are drawn there, if they fit; others are listed."""
    cells = solution.shading
    caption = f"{drawing.name} in solution {drawing.solution_number}: {plural(len(drawing.atoms), 'atom')}"
    if drawing.atoms and len(drawing.atoms[0]) in (2, 3) and all(atom[:2] in cells for atom in drawing.atoms):
        labels: dict[Cell, str] = {}
        for row, col, *rest in drawing.atoms:
            labels[row, col] = f"{labels.get((row, col), '')},{rest[0] if rest else '*'}".removeprefix(",")
        if max(map(len, labels.values())) <= 5:
            return Panel([caption], Figure(solution.puzzle, cells, labels=labels))
    name = drawing.name.partition("/")[0]
    return Panel([caption, *(f"  {name}({','.join(map(str, atom))})" for atom in drawing.atoms)])


def _report_panels(report: Report) -> Iterator[Panel]:
    puzzle = report.puzzle
    if report.conflict is not None:
        names = listed(map(cell_name, report.conflict), 100)
        caption = [f"No solution. These clash, with none to spare: {names}." if names else "The rules alone clash."]
        caption += (
            ["Rules that take part:", *map(sentences.fault_line, report.conflict_rules)]
            if report.conflict_rules
            else []
        )
        yield Panel(caption, Figure(puzzle, marks=_marked(report.conflict, "wrong")))
    elif report.redundant is not None:
        names = listed(map(cell_name, report.redundant), 100)
        spare = f"Spare clues, of which any one can be erased: {names}." if names else "No clue is spare."
        figure = Figure(puzzle, report.solutions[0].shading, _marked(report.redundant, "cited"))
        yield Panel([f"One solution. {spare}"], figure)
    else:
        if report.common is not None and report.count > 1:
            yield _common_panel(report, report.common)
        yield from _solution_panels(report)
    if report.faults:
        marks = _marked((cell for fault in report.faults for cell in fault.cells), "wrong")
        caption = ["The answer is wrong. It breaks:", *map(sentences.fault_line, report.faults)]
        yield Panel(caption, Figure(puzzle, puzzle.answer_shading, marks))


def _common_panel(report: Report, common: tuple[str, ...]) -> Panel:
    puzzle = report.puzzle
    shading = {(row, col): common[row - 1][col - 1] for row, col in puzzle.cells}
    open_cells = [cell for cell, mark in shading.items() if mark == "?"]
    marks = _marked(open_cells, "differs")
    caption = [f"Multiple solutions, with {plural(len(open_cells), 'cell')} open: {listed(cell_names(open_cells), 8)}."]
    if added := report.suggestion:
        effect = "settle it" if added.settles else "narrow it down"
        caption.append(f"Adding the clue {added.clue} in {cell_name(added.cell)} would {effect}.")
        puzzle = replace(puzzle, clues={**puzzle.clues, added.cell: added.clue})
        marks[added.cell] = "new"
    elif not report.cut_short:
        caption.append("No single clue was found that narrows it down; a given cell would.")
    return Panel(caption, Figure(puzzle, {cell: mark == "#" for cell, mark in shading.items() if mark != "?"}, marks))


def _hint_panels(hints: Hints) -> Iterator[Panel]:
    shading = dict(hints.puzzle.answer or {})
    for number, step in enumerate(hints.steps, 1):
        new = {**dict.fromkeys(step.shade, True), **dict.fromkeys(step.white, False)}
        if step.kind == "wrong mark":
            marks = _marked(new, "wrong")
        else:
            shading, marks = shading | new, _marked(step.clues, "cited") | _marked(new, "new")
        caption = f"{number}. {step.text}" if len(hints.steps) > 1 else step.text
        yield Panel([caption], Figure(hints.puzzle, shading, marks))
    if not hints.steps:
        yield Panel((), Figure(hints.puzzle, shading))
