"""Decides what to draw for a puzzle, a solution or a result."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..model.board import cell_name
from ..model.items import Spot
from ..model.marks import cells_of
from ..model.puzzle import Puzzle, Solution
from ..model.reports import ClueOptions, Hints, Report
from ..model.results import Result, Scope
from ..model.words import listed, plural
from . import sentences, verdicts
from .charts import Chart
from .figure import Figure, Highlight, Panel, Section
from .overlays import drawing_panel, heat_panel


def panels_of(subject: Puzzle | Solution | Result, listing: bool = False) -> Section:
    if isinstance(subject, Puzzle):
        return Section(subject, [Panel((), Figure(subject))])
    if isinstance(subject, Solution):
        return Section(subject.puzzle, [Panel((), Figure.of(subject))])
    if isinstance(subject, Report):
        return Section(
            subject.puzzle, [*_report_panels(subject), *_shown_panels(subject)], verdicts.report_verdict(subject)
        )
    if isinstance(subject, Hints):
        return Section(subject.puzzle, list(_hint_panels(subject)), verdicts.hints_verdict(subject))
    if isinstance(subject, ClueOptions):
        figure = Figure(subject.puzzle, highlights=_highlighted(filter(None, (subject.cell, subject.twin)), "new"))
        return Section(subject.puzzle, [Panel((), figure)], verdicts.options_verdict(subject))
    if (subject.shaded_in or subject.by) and subject.count:
        heat = [heat_panel(subject, subject.shaded_in)] if subject.shaded_in else []
        chart = [Panel([sentences.chart_caption(subject)], chart=Chart(subject.by))] if subject.by else []
        return Section(subject.puzzle, [*chart, *heat])
    drawings = (drawing for drawing in subject.drawings if drawing.solution_number <= len(subject.solutions))
    panels = list(_solution_panels(subject))
    panels += [drawing_panel(drawing, subject.solutions[drawing.solution_number - 1]) for drawing in drawings]
    # A picture of the one solution is ready to print as it is.
    is_the_one = subject.status == "unique" and panels and subject.seed is None and subject.scope == Scope()
    verdict = [] if is_the_one else [sentences.verdict(subject, listing)]
    return Section(subject.puzzle, panels or [Panel((), Figure(subject.puzzle))], verdict)


def for_a_terminal(result: Result) -> Section:
    """A path of hints gets one grid, at its end."""
    section = panels_of(result)
    if isinstance(result, Hints) and len(section.panels) > 1 and (last := section.panels[-1].figure):
        steps = [line for panel in section.panels for line in panel.caption]
        return section._replace(panels=[Panel(steps), Panel((), last._replace(highlights={}))])
    return section


def _highlighted(spots: Iterable[Spot], highlight: Highlight) -> dict[Spot, Highlight]:
    return dict.fromkeys(spots, highlight)


def _solution_panels(result: Result) -> Iterator[Panel]:
    walls = [solution.parts for solution in result.solutions if result.seed is None]
    differing = _highlighted(cells_of(part for wall in walls for part in wall ^ walls[0]), "differs")
    for number, solution in enumerate(result.solutions, 1):
        caption = [f"Solution {number}; cells that differ are marked."] if differing else []
        caption = caption if result.seed is None else [f"Sample {number}"]
        yield Panel(caption, Figure.of(solution)._replace(highlights=differing))


def _shown_panels(report: Report) -> Iterator[Panel]:
    puzzle = report.puzzle
    for drawing in report.drawings:
        if puzzle.has_answer:
            parts = dict([*puzzle.answer_shading.items(), *puzzle.answer_parts.items()])
            yield drawing_panel(drawing, Solution.from_parts(puzzle, [x for x in parts if parts[x]]), "the answer")
        else:
            yield drawing_panel(drawing, report.solutions[drawing.solution_number - 1])


def _report_panels(report: Report) -> Iterator[Panel]:
    puzzle = report.puzzle
    if report.conflict is not None:
        lead, *rules = verdicts.clash(report)
        figure = Figure(puzzle, highlights=_highlighted(report.clashing_spots, "wrong"))
        yield Panel([f"{'No solution. ' * bool(report.clashing_spots)}{lead}", *rules], figure)
    elif report.redundant is not None:
        figure = Figure.of(report.solutions[0])._replace(highlights=_highlighted(report.spare_spots, "cited"))
        yield Panel([f"One solution. {verdicts.spare_clues(report)}"], figure)
    else:
        if report.common is not None and report.count > 1:
            yield _common_panel(report)
        yield from _solution_panels(report)
    if report.faults:
        wrong = _highlighted((cell for fault in report.faults for cell in fault.cells), "wrong")
        caption = ["The answer is wrong. It breaks:", *map(verdicts.fault_line, report.faults)]
        yield Panel(caption, Figure(puzzle, puzzle.answer_shading, wrong, marks=puzzle.answer_marks))


def common_figure(report: Report) -> Figure:
    """What all solutions share."""
    rows, puzzle = report.common or (), report.puzzle
    shading = {(r, c): rows[r - 1][c - 1] == "#" for r, c in puzzle.cells if rows[r - 1][c - 1] != "?"}
    return Figure(puzzle, shading, marks=dict.fromkeys(report.common_marks or (), True))


def _common_panel(report: Report) -> Panel:
    puzzle, figure = report.puzzle, common_figure(report)
    open_cells, open_marks = [cell for cell in puzzle.cells if cell not in figure.shading], report.open_marks or ()
    highlights = _highlighted(open_cells or cells_of(open_marks), "differs")
    amounts = listed(plural(len(found), noun) for found, noun in ((open_cells, "cell"), (open_marks, "mark")) if found)
    caption = [f"Multiple solutions, with {amounts} open: {sentences.open_parts([*open_cells, *open_marks], puzzle)}."]
    if added := report.suggestion:
        effect = "settle it" if added.settles else "narrow it down"
        caption.append(f"Adding the clue {added.clue} in {cell_name(added.cell)} would {effect}.")
        puzzle = replace(puzzle, clues={**puzzle.clues, added.cell: added.clue})
        copies = puzzle.board.copies(added.cell) if puzzle.conventions.shares_clues else [added.cell]
        highlights |= _highlighted(copies, "new")
    elif not report.cut_short:
        caption.append(f"No single clue was found that narrows it down{'; a given cell would' if open_cells else ''}.")
    return Panel(caption, figure._replace(puzzle=puzzle, highlights=highlights))


def _hint_panels(hints: Hints) -> Iterator[Panel]:
    shading, marks = dict(hints.puzzle.answer or {}), dict(hints.puzzle.answer_marks)
    for number, step in enumerate(hints.steps, 1):
        changed = cells_of(step.parts)
        if step.kind == "wrong mark":
            highlights = _highlighted(changed, "wrong")
        else:
            shading = shading | dict.fromkeys(step.shade, True) | dict.fromkeys(step.white, False)
            marks = marks | dict.fromkeys(step.marks, True) | dict.fromkeys(step.ruled_out, False)
            highlights = _highlighted(changed, "new") | _highlighted(step.extras, "cited")
            highlights |= _highlighted(set(step.clues).difference(step.shade, step.white), "cited")
        caption = f"{number}. {step.text}" if len(hints.steps) > 1 else step.text
        yield Panel([caption], Figure(hints.puzzle, shading, highlights, marks=marks))
    if not hints.steps:
        yield Panel((), Figure(hints.puzzle, shading, marks=marks))
