"""Decide what to draw for a puzzle, a solution or a result."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ..model.board import Cell, cell_name
from ..model.hints import Hints
from ..model.marks import Mark, Variable, cells_of
from ..model.phrases import listed, plural
from ..model.puzzle import Puzzle, Solution
from ..model.reports import ClueOptions, Report
from ..model.results import Result, Scope
from . import sentences, verdicts
from .charts import Chart
from .figure import Figure, Panel, Section, highlighted
from .overlays import drawing_panel, heat_panel
from .walkthrough import hint_panels, hint_panels_for_a_terminal, legend


def panels_of(subject: Puzzle | Solution | Result, *, listing: bool = False) -> Section:
    """Return all that is shown for the subject. With `listing`, the user asked for a list of solutions."""
    if isinstance(subject, Puzzle):
        return Section(subject, [Panel((), Figure(subject))])
    if isinstance(subject, Solution):
        return Section(subject.puzzle, [Panel((), Figure.of(subject))])
    if isinstance(subject, Report):
        panels = [*_report_panels(subject), *_shown_atom_panels(subject)]
        return Section(subject.puzzle, panels, verdicts.report_verdict(subject))
    if isinstance(subject, Hints):
        return Section(subject.puzzle, hint_panels(subject), verdicts.hints_verdict(subject), legend(subject))
    if isinstance(subject, ClueOptions):
        cells = [cell for cell in (subject.cell, subject.twin) if cell]
        figure = Figure(subject.puzzle, highlights=highlighted(cells, "new"))
        return Section(subject.puzzle, [Panel((), figure)], verdicts.options_verdict(subject))
    if (subject.shaded_in or subject.by) and subject.count:
        return Section(subject.puzzle, list(_count_panels(subject)))
    return _solutions_section(subject, listing=listing)


def for_a_terminal(result: Result) -> Section:
    """Return the same as `panels_of`, except that a path of hints gets no grid for each step."""
    if isinstance(result, Hints):
        return Section(result.puzzle, hint_panels_for_a_terminal(result), verdicts.hints_verdict(result))
    return panels_of(result)


def _count_panels(result: Result) -> Iterator[Panel]:
    if result.by:
        yield Panel([sentences.chart_caption(result)], chart=Chart(result.by))
    if result.shaded_in:
        yield heat_panel(result, result.shaded_in)


def _solutions_section(result: Result, *, listing: bool) -> Section:
    panels = list(_solution_panels(result))
    for drawing in result.drawings:
        if drawing.solution_number <= len(result.solutions):
            panels.append(drawing_panel(drawing, result.solutions[drawing.solution_number - 1]))
    is_the_only_solution = result.status == "unique" and result.seed is None and result.scope == Scope()
    if panels and is_the_only_solution:
        # Without a verdict, the picture is ready to print as it is.
        return Section(result.puzzle, panels)
    verdict = sentences.verdict(result, listing=listing)
    return Section(result.puzzle, panels or [Panel((), Figure(result.puzzle))], [verdict])


def _solution_panels(result: Result) -> Iterator[Panel]:
    """Yield a panel for each solution. Unless they are a sample, the cells in which they differ are marked."""
    if result.seed is not None:
        for number, solution in enumerate(result.solutions, 1):
            yield Panel([f"Sample {number}"], Figure.of(solution))
        return
    differing: set[Variable] = set()
    for one, other in pairwise(solution.variables for solution in result.solutions):
        differing |= one ^ other
    highlights = highlighted(cells_of(differing), "differs")
    for number, solution in enumerate(result.solutions, 1):
        caption = [f"Solution {number}; cells that differ are marked."] if highlights else []
        yield Panel(caption, Figure.of(solution)._replace(highlights=highlights))


def _shown_atom_panels(report: Report) -> Iterator[Panel]:
    """Yield the panels of `--show`, over the puzzle's answer if it has one."""
    puzzle = report.puzzle
    for drawing in report.drawings:
        if puzzle.has_answer:
            answer: dict[Variable, bool] = dict(puzzle.answer_shading.items())
            answer.update(puzzle.answer_variables)
            true_variables = [variable for variable, holds in answer.items() if holds]
            yield drawing_panel(drawing, Solution.from_variables(puzzle, true_variables), "the answer")
        else:
            yield drawing_panel(drawing, report.solutions[drawing.solution_number - 1])


def _report_panels(report: Report) -> Iterator[Panel]:
    puzzle = report.puzzle
    if report.conflict is not None:
        caption = verdicts.clash(report)
        if report.clashing_spots:
            caption[0] = f"No solution. {caption[0]}"
        yield Panel(caption, Figure(puzzle, highlights=highlighted(report.clashing_spots, "wrong")))
    elif report.redundant is not None:
        figure = Figure.of(report.solutions[0])._replace(highlights=highlighted(report.spare_spots, "cited"))
        yield Panel([f"One solution. {verdicts.spare_clues(report)}"], figure)
    else:
        if report.common is not None and report.count > 1:
            yield _common_panel(report)
        yield from _solution_panels(report)
    if report.faults:
        highlights = highlighted((cell for fault in report.faults for cell in fault.cells), "wrong")
        caption = ["The answer is wrong. It breaks:", *map(verdicts.fault_line, report.faults)]
        yield Panel(caption, Figure(puzzle, puzzle.answer_shading, highlights, marks=puzzle.answer_marks))


def common_figure(report: Report) -> Figure:
    """Return the figure of what all solutions share. The other cells are open."""
    rows = report.common or ()
    shading = {}
    for row, col in report.puzzle.cells:
        token = rows[row - 1][col - 1]
        if token != "?":
            shading[row, col] = token == "#"
    return Figure(report.puzzle, shading, marks=dict.fromkeys(report.common_marks or (), True))


def _common_panel(report: Report) -> Panel:
    """Show where a puzzle with several solutions is open, and the clue that is suggested for it."""
    puzzle = report.puzzle
    figure = common_figure(report)
    open_cells = [cell for cell in puzzle.cells if cell not in figure.shading]
    open_marks = report.open_marks or ()
    highlights = highlighted(open_cells or cells_of(open_marks), "differs")
    caption = [_what_is_open(open_cells, open_marks, puzzle)]
    suggestion = report.suggestion
    if suggestion:
        effect = "settle it" if suggestion.settles else "narrow it down"
        caption.append(f"Adding the clue {suggestion.clue} in {cell_name(suggestion.cell)} would {effect}.")
        puzzle = replace(puzzle, clues={**puzzle.clues, suggestion.cell: suggestion.clue})
        copies = puzzle.board.copies(suggestion.cell) if puzzle.conventions.shares_clues else [suggestion.cell]
        highlights.update(highlighted(copies, "new"))
    elif not report.cut_short:
        other_way = "; a given cell would" if open_cells else ""
        caption.append(f"No single clue was found that narrows it down{other_way}.")
    return Panel(caption, figure._replace(puzzle=puzzle, highlights=highlights))


def _what_is_open(cells: Sequence[Cell], marks: Sequence[Mark], puzzle: Puzzle) -> str:
    amounts = []
    if cells:
        amounts.append(plural(len(cells), "cell"))
    if marks:
        amounts.append(plural(len(marks), "mark"))
    return f"Multiple solutions, with {listed(amounts)} open: {sentences.open_variables([*cells, *marks], puzzle)}."
