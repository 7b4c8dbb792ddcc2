"""Grids as text: with colour for a terminal, or plain for a pipe."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from ..model.board import Cell
from ..model.words import printable
from .figure import Figure, Panel, pivot_of

Style = Literal["plain", "blocks", "colour"]

_BRACKETS = {"differs": "()", "cited": "<>", "new": "[]", "wrong": "!!", None: "  "}
# Background colours, on a white cell and on a shaded one.
_COLOURS = {
    None: (255, 238),
    "differs": (222, 130),
    "cited": (153, 25),
    "new": (157, 28),
    "wrong": (217, 124),
}


def draw_panels(panels: Iterable[Panel], style: Style) -> str:
    blocks = ([*map(printable, p.caption), *([draw(p.figure, style)] if p.figure else [])] for p in panels)
    return "".join("\n".join(block) + "\n\n" for block in blocks)


def draw(figure: Figure, style: Style) -> str:
    puzzle, colours = figure.puzzle, figure.colours
    texts = {cell: printable(text) for cell, text in {**puzzle.clues, **figure.labels}.items()}
    if style == "plain":
        # Without colour, a text hides the shading under it.
        texts = {cell: f"#{text}" if colours.get(cell) else text for cell, text in texts.items()}
    width = max([1 if style == "plain" else 2, *map(len, texts.values())])
    white = "." if figure.is_whole else "+"

    def paint(cell: Cell) -> str:
        shaded, mark = colours.get(cell), figure.marks.get(cell)
        text = texts.get(cell, "#" if shaded else "." if shaded is None else white)
        if style == "colour":
            text = texts.get(cell, "" if shaded else "·" if text == "." else text)
            ink = 231 if shaded else 16 if cell in texts else 246
            return f"\x1b[38;5;{ink};48;5;{_COLOURS[mark][bool(shaded)]}m{text.center(max(width, 3))}"
        if style == "blocks":
            text = texts.get(cell, "").ljust(width, "█") if shaded else text
        if figure.marks:
            return f"{_BRACKETS[mark][0]}{text}{_BRACKETS[mark][1]}".ljust(width + 2)
        return text.ljust(width) + (" " if style == "plain" else "")

    ending = "\x1b[0m" if style == "colour" else ""
    columns = range(1, puzzle.cols + 1)
    lines = [("".join(paint((row, col)) for col in columns) + ending).rstrip() for row in range(1, puzzle.rows + 1)]
    if (pivot := pivot_of(puzzle)) is not None:
        step = max(width, 3) if style == "colour" else width + 2 if figure.marks else width + (style == "plain")
        lines.append(" " * max(int(pivot) * step - (pivot % 1 == 0), 0) + f"^ pivot {pivot}")
    return "\n".join(lines)
