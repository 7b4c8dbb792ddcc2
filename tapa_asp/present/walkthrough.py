"""Decide what to draw for hints: a grid for each step, and one with a numbered chain for each of its cases."""

from collections.abc import Iterator
from itertools import count, product
from string import ascii_lowercase

from ..model.board import Cell
from ..model.hints import Assignment, Case, Hints, Step
from ..model.items import Spot
from ..model.marks import cells_of
from .figure import Figure, Highlight, Panel, highlighted
from .windows import Window

# Where steps show only a part of the grid, the whole of it is drawn after so many.
_STEPS_BETWEEN_OVERVIEWS = 50


def hint_panels(hints: Hints) -> list[Panel]:
    """Return a panel for each step, with all that is known after it."""
    known = _start(hints)
    if not hints.steps:
        return [Panel((), known)]
    if len(hints.steps) == 1:
        return [_only_step_panel(hints.steps[0], known)]

    board = hints.puzzle.board
    is_large = Window.around([(1, 1)], board) != Window.whole(board)
    panels = [_overview("The start", known)] if is_large else []
    for number, step in enumerate(hints.steps, 1):
        panels.append(_step_panel(step, known, str(number)))
        known = _with(step, known)
        if is_large and (number % _STEPS_BETWEEN_OVERVIEWS == 0 or number == len(hints.steps)):
            panels.append(_overview(f"After step {number}", known))
    return panels


def hint_panels_for_a_terminal(hints: Hints) -> list[Panel]:
    """Return the steps of a path as lines of text. Only each case gets a grid, and the end of the path."""
    if len(hints.steps) <= 1:
        return hint_panels(hints)
    known = _start(hints)
    panels = []
    lines = []
    for number, step in enumerate(hints.steps, 1):
        lines.append(f"{number}. {_with_technique(step)}")
        if step.cases:
            panels.append(Panel(lines, cases=_case_panels(step, known, str(number))))
            lines = []
        known = _with(step, known)
    if lines:
        panels.append(Panel(lines))
    return [*panels, Panel((), known)]


def legend(hints: Hints) -> str:
    """Say what the colours mean in the pictures of these hints."""
    sentences = []
    if any(step.technique for step in hints.steps):
        sentences.append("A step decides the green cells. Look at the yellow ones, and at the clues in blue.")
    if any(step.cases for step in hints.steps):
        sentences.append("A case tries something else: its numbered cells lead to the contradiction in red.")
    return " ".join(sentences)


def _start(hints: Hints) -> Figure:
    return Figure(hints.puzzle, hints.puzzle.answer or {}, marks=hints.puzzle.answer_marks)


def _overview(heading: str, known: Figure) -> Panel:
    return Panel((), known._replace(window=Window.whole(known.puzzle.board)), heading=heading)


def _only_step_panel(step: Step, known: Figure) -> Panel:
    if step.kind == "wrong mark":
        figure = known._replace(highlights=highlighted(cells_of(step.variables), "wrong"))
    else:
        figure = _step_figure(step, known)
    figure = figure._replace(window=Window.whole(known.puzzle.board))
    return Panel([_with_technique(step)], figure, cases=_case_panels(step, known, ""))


def _step_panel(step: Step, known: Figure, number: str) -> Panel:
    heading = f"{number}. {(step.technique or '').capitalize()}"
    return Panel([step.text], _step_figure(step, known), heading=heading, cases=_case_panels(step, known, number))


def _step_figure(step: Step, known: Figure) -> Figure:
    highlights = highlighted(step.cells, "look")
    highlights |= highlighted(cells_of(step.variables), "new")
    highlights |= highlighted((spot for spot in _cited(step) if spot not in step.variables), "cited")
    return _showing(highlights, _with(step, known))


def _case_panels(step: Step, known: Figure, step_name: str) -> list[Panel]:
    """Return a panel for each case of a step. The cases of step 8 are called 8a, 8b and so on."""
    cases = zip(step.cases, _letters(), strict=False)
    return [_case_panel(case, known, step_name + letter) for case, letter in cases]


def _case_panel(case: Case, known: Figure, name: str) -> Panel:
    """Number the supposition and the steps after it, in the caption and in the cells that they decide."""
    lines = [f"1. {case.text}"]
    chain: dict[Cell, tuple[int, ...]] = dict.fromkeys(cells_of(case.variables), (1,))
    highlights: dict[Spot, Highlight] = {}
    inner_cases = []
    known = _with(case, known)
    for number, step in enumerate(case.steps, 2):
        lines.append(f"{number}. {_with_technique(step)}")
        inner_cases += _case_panels(step, known, f"{name}.{number}")
        known = _with(step, known)
        for cell in cells_of(step.variables):
            chain[cell] = (*chain.get(cell, ()), number)
        if not step.cases:
            highlights |= highlighted(_cited(step), "cited")

    contradiction = case.steps[-1]
    highlights |= highlighted(chain, "supposed")
    if contradiction.reason == "clue":
        highlights |= highlighted(_cited(contradiction), "wrong")
    else:
        highlights |= highlighted(contradiction.cells, "wrong")
    figure = _showing(highlights, known._replace(chain=chain))
    return Panel(lines, figure, heading=f"Case {name}", cases=inner_cases)


def _letters() -> Iterator[str]:
    """Yield a to z, and then aa, ab and so on."""
    for length in count(1):
        yield from map("".join, product(ascii_lowercase, repeat=length))


def _with_technique(step: Step) -> str:
    if not step.technique or step.contradiction:
        return step.text
    return f"{step.technique.capitalize()}. {step.text}"


def _cited(step: Step) -> list[Spot]:
    return [*step.clues, *step.extras]


def _with(assignment: Assignment, known: Figure) -> Figure:
    """Return the figure with what a step decides, or what a case supposes."""
    shading = {**known.shading, **dict.fromkeys(assignment.shade, True), **dict.fromkeys(assignment.white, False)}
    marks = {**known.marks, **dict.fromkeys(assignment.marks, True), **dict.fromkeys(assignment.ruled_out, False)}
    return known._replace(shading=shading, marks=marks)


def _showing(highlights: dict[Spot, Highlight], figure: Figure) -> Figure:
    window = Window.around([spot[:2] for spot in highlights], figure.puzzle.board)
    return figure._replace(highlights=highlights, window=window)
