"""Draw grids as text, with colour for a terminal or plain for a pipe."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from textwrap import indent
from typing import Literal

from ..model.board import Cell, cell_name
from ..model.phrases import printable
from ..model.puzzle import Puzzle
from ..model.tilings import TRIANGLES
from .canvas import Canvas, Field, leaps
from .figure import Figure, Panel
from .text_signs import line_signs, other_signs, widest_outside
from .windows import Window

Style = Literal["plain", "blocks", "colour"]
"""A shaded cell is a `#` in plain text, and is filled with block characters or with colour in the other styles."""

_BRACKETS = {"differs": "()", "cited": "<>", "new": "[]", "wrong": "!!", "look": "{}", "supposed": "()", None: "  "}
"""Without colour, a highlighted cell stands between these two characters."""
_LEAST_COLOURED_WIDTH = 3
_LOWERED_DIGITS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
"""The numbers of a chain are lowered. Plain digits would read as a clue, and raised ones as a note."""
_CASE_INDENT = "    "

# Colours are numbers in the palette of 256 that terminals have.
_WHITE_PAPER = 255
_SHADED_PAPER = 238
_WHITE_INK = 231
_BLACK_INK = 16
_FAINT_INK = 246
_LIGHT_HIGHLIGHTS = {"differs": 222, "cited": 153, "new": 157, "wrong": 217, "look": 230, "supposed": 222}
_DARK_HIGHLIGHTS = {"differs": 130, "cited": 25, "new": 28, "wrong": 124, "look": 58, "supposed": 130}
_FILLS = {"grey": 250, "red": 217, "orange": 216, "yellow": 229, "green": 157, "blue": 153, "purple": 183}
_DARK_SHARE = 0.6
"""Above this share, a cell of a heat map is too dark for black ink."""


def draw_panels(panels: Iterable[Panel], style: Style, *, are_cases: bool = False) -> str:
    """Return the panels one below the other, each with its caption above it and a blank line after it."""
    text = ""
    for panel in panels:
        lines = [panel.heading] if panel.heading else []
        lines += [printable(line) for line in panel.caption]
        if panel.figure and are_cases:
            # What stands below a grid is the same for every case, so only the whole grid has it.
            lines += _TextGrid(panel.figure, style).lines()
        elif panel.figure:
            lines.append(draw(panel.figure, style))
        text += "\n".join(lines) + "\n\n"
        text += indent(draw_panels(panel.cases, style, are_cases=True), _CASE_INDENT)
    return text


def draw(figure: Figure, style: Style) -> str:
    """Return the grid of a figure, and below it what the grid cannot show."""
    lines = _TextGrid(figure, style).lines()
    if figure.illustration.shapes:
        lines += _tangled_paths(figure.puzzle)
    if figure.illustration.caption:
        lines.append(printable(figure.illustration.caption))
    return "\n".join(lines)


def fault_legend(style: Style) -> str:
    """Return the sentence that says how a grid points at the cells of a broken rule."""
    look = "are red" if style == "colour" else "stand between ! and !"
    return f"The cells at which a rule is broken {look}."


class _TextGrid:
    """This turns each cell of a figure into a field of text."""

    def __init__(self, figure: Figure, style: Style) -> None:
        self._figure = figure
        self._style = style
        self._board = figure.puzzle.board
        self._shapes = figure.illustration.shapes
        self._colours = figure.colours
        self._fills = {shape.points[0]: shape.value for shape in self._shapes if shape.kind == "fill"}
        self._white_sign = "." if figure.is_whole and not figure.chain else "+"
        self._pad = str.center if self._board.tiling is TRIANGLES else str.ljust
        self._line_signs = line_signs(self._shapes, self._board)
        self._covered = self._covered_cells()
        self._texts = self._cell_texts(self._signs())
        self._number_the_chain()
        self._width = self._cell_width()

    def lines(self) -> list[str]:
        field_of = self._coloured_field if self._style == "colour" else self._uncoloured_field
        window = self._figure.window or Window.whole(self._board)
        rows = [[field_of((row, col)) for col in window.cols] for row in window.rows]
        anchor = 0
        gap = 0
        if self._style == "colour":
            anchor = (max(self._width, _LEAST_COLOURED_WIDTH) - 1) // 2
        elif self._figure.highlights:
            # Each field starts with room for a bracket.
            anchor = 1
        elif self._style == "plain":
            gap = 1
        return Canvas(self._board, rows, anchor, gap, self._figure.window).lines(self._shapes)

    def _signs(self) -> dict[Cell, str]:
        """Return the lines, clues, signs and labels that stand in cells."""
        signs = {}
        for cell, sign in self._line_signs.items():
            # In plain text, a line runs up to the # of a shaded cell.
            shows_shading = self._style == "plain" and self._colours.get(cell) and cell not in self._covered
            if not shows_shading:
                signs[cell] = sign
        clues = self._figure.puzzle.printed_clues
        shaded = {cell for cell, is_shaded in self._colours.items() if is_shaded} - self._covered
        unlike_clues = shaded if shaded.isdisjoint(clues) else set()
        signs.update(other_signs(self._shapes, self._board, clues, unlike_clues))
        signs.update(self._figure.labels)
        return {cell: printable(sign) for cell, sign in signs.items()}

    def _covered_cells(self) -> set[Cell]:
        """Return the cells whose shading a fill hides."""
        if self._style == "colour":
            return {cell for cell in self._colours if self._fills.get(cell, "black") != "black"}
        # A loop is drawn on white in place of the wall, so there its line stands for the shading.
        return {cell for cell in self._line_signs if self._fills.get(cell) == "white"}

    def _cell_texts(self, signs: dict[Cell, str]) -> dict[Cell, str]:
        texts = dict(signs)
        if self._style == "plain":
            # Without colour, a sign would hide the shading under it.
            for cell, sign in signs.items():
                if self._colours.get(cell) and cell not in self._covered:
                    texts[cell] = f"#{sign}"
        if not self._figure.heat:
            return texts
        clues = self._figure.puzzle.printed_clues
        for cell, share in self._figure.labels.items():
            texts[cell] = f"{clues[cell]}:{share}" if cell in clues else share
        if self._style == "plain":
            return texts
        return {cell: f"{text} " for cell, text in texts.items()}

    def _number_the_chain(self) -> None:
        for cell, numbers in self._figure.chain.items():
            sign = self._texts.get(cell)
            if sign is None:
                shows_shading = self._style != "plain" and self._is_dark(cell)
                sign = "" if shows_shading else self._bare_sign(cell)
            self._texts[cell] = sign + ",".join(map(str, numbers)).translate(_LOWERED_DIGITS)

    def _cell_width(self) -> int:
        width = max((len(text) for text in self._texts.values()), default=0)
        outside = widest_outside(self._shapes, self._board)
        if self._style == "plain":
            return max(width, outside, 1)
        # Only plain text has a gap between cells, so here a space must keep long clues apart.
        alphabet = self._figure.puzzle.conventions.alphabet
        has_long_clues = bool(alphabet.form or alphabet.has_two_lists) and width > 2
        if has_long_clues and self._board.tiling is not TRIANGLES:
            width += 1
        if self._style == "blocks" and not self._figure.heat:
            # A text leaves room for a block, or its cell would look white.
            width = max([width, *(len(text) + 1 for cell, text in self._texts.items() if self._is_dark(cell))])
        return max(width, outside + 1, 2)

    def _bare_sign(self, cell: Cell) -> str:
        """Return what stands for the shading of a cell that has no text."""
        is_shaded = self._colours.get(cell)
        if is_shaded is None:
            return "."
        return "#" if is_shaded else self._white_sign

    def _is_dark(self, cell: Cell) -> bool:
        if cell in self._covered:
            return False
        return self._colours.get(cell, False) or self._fills.get(cell) == "black"

    def _uncoloured_field(self, cell: Cell) -> Field:
        if self._style == "blocks" and self._is_dark(cell) and not self._figure.heat:
            text = self._pad(self._texts.get(cell, ""), self._width, "█")
        elif cell in self._board.holes:
            text = "~" if self._style == "plain" else ""
        else:
            text = self._texts[cell] if cell in self._texts else self._bare_sign(cell)
            if text == "." and self._fills.get(cell) == "grey":
                text = "░"
        if not self._figure.highlights:
            return Field(self._pad(text, self._width))
        brackets = _BRACKETS[self._figure.highlights.get(cell)]
        return Field(self._pad(brackets[0] + text + brackets[1], self._width + len(brackets)))

    def _coloured_field(self, cell: Cell) -> Field:
        is_dark = self._is_dark(cell)
        is_hole = cell in self._board.holes
        if cell in self._texts:
            text = self._texts[cell]
        elif is_dark or is_hole or cell in self._covered:
            text = ""
        else:
            text = self._bare_sign(cell).replace(".", "·")
        text = text.center(max(self._width, _LEAST_COLOURED_WIDTH))
        if is_hole:
            return Field(text)
        ink, paper = self._ink_and_paper(cell, is_dark=is_dark)
        return Field(text, f"\x1b[38;5;{ink};48;5;{paper}m")

    def _ink_and_paper(self, cell: Cell, *, is_dark: bool) -> tuple[int, int]:
        share = self._figure.heat.get(cell)
        if share is not None:
            # The palette has the greys between those two in order.
            paper = _WHITE_PAPER - round((_WHITE_PAPER - _SHADED_PAPER) * share)
            return _WHITE_INK if share > _DARK_SHARE else _BLACK_INK, paper
        highlight = self._figure.highlights.get(cell)
        if is_dark:
            return _WHITE_INK, _DARK_HIGHLIGHTS[highlight] if highlight else _SHADED_PAPER
        ink = _BLACK_INK if cell in self._texts else _FAINT_INK
        if highlight:
            return ink, _LIGHT_HIGHLIGHTS[highlight]
        return ink, _FILLS.get(self._fills.get(cell, ""), _WHITE_PAPER)


def _tangled_paths(puzzle: Puzzle) -> Iterator[str]:
    """Yield a line for each path that cannot be followed in the grid, as it leaps or meets a path or a second clue."""
    paths = [(name, cells) for name, named_paths in puzzle.paths.items() for cells in named_paths]
    visits = Counter(cell for _, cells in paths for cell in cells)
    for name, cells in paths:
        meets_a_path = any(visits[cell] > 1 for cell in cells)
        meets_a_clue = any(cell in puzzle.clues for cell in cells[1:])
        has_a_leap = any(leaps(one, other) for one, other in pairwise(cells))
        if meets_a_path or meets_a_clue or has_a_leap:
            yield f"{name.replace('_', '-')}: {' '.join(map(cell_name, cells))}"
