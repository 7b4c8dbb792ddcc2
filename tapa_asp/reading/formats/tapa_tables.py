"""Read the lines of a .TAPA grid or layer as a table, and hold it to the size that it should have."""

import re
from functools import cache

from ...model.board import check_size
from ...model.clues import Alphabet
from ...model.errors import InputError
from ...model.items import EDGE_LAYERS
from ...model.messages import quoted
from ...model.puzzle import COLOUR_TOKENS, HOLE
from .grid_text import NO_SEPARATOR, SIZE_LINE, SPACES, GridReader, Table, plain_characters
from .interface import Context, Line
from .tapa_sections import Sections
from .tapa_sheets import without_padding

SIZE_OR_ROW = re.compile(r"\s*([0-9]{1,9})(?:\s+|[,;])([0-9]{1,9}) *")
"""Two numbers above a grid are either its size, or its first row."""

# Only texts up to this length are cached. They are few, so the cache stays small.
_LONGEST_CACHED_CELL = 4


def clue_reader(context: Context, alphabet: Alphabet) -> GridReader:
    """Return a reader for grids of clues, givens and holes."""

    def read_cell(text: str) -> str | None:
        if len(text) <= _LONGEST_CACHED_CELL:
            return _read_short_cell(alphabet, text)
        return alphabet.read(text)

    def complaint(text: str) -> str:
        return f"{alphabet.complaint(text)} Other cells are . (empty), # (shaded), + (white) or ~ (a hole)."

    return GridReader(context, read_cell, complaint, clues_have_commas=bool(alphabet.form and alphabet.form.is_list))


@cache
def _read_short_cell(alphabet: Alphabet, text: str) -> str | None:
    if text in (*COLOUR_TOKENS.values(), HOLE):
        return text
    return alphabet.read(text)


def read_grid(sections: Sections, reader: GridReader) -> Table:
    """Return the first grid. If its first line states a size, the grid must have that size."""
    lines = _with_plain_characters(sections.grid)
    first = lines[0]
    evident_size = SIZE_LINE.fullmatch(first.text)
    size = evident_size or SIZE_OR_ROW.fullmatch(first.text)
    if not size:
        return reader.read(lines, sections.separator)
    rows = int(size[1])
    cols = int(size[2])
    place = reader.context.place(first)

    below = _table_or_error(lines[1:], reader, sections.separator)
    if isinstance(below, Table) and evident_size and cols:
        below = without_padding(below, cols)
    fits_size = isinstance(below, Table) and (below.height, below.width) == (rows, cols)
    # Where letters are clues, 3x1 could be one. Nobody means it so above three rows of one cell.
    if isinstance(below, Table) and fits_size and evident_size:
        return below

    with_first_line = _table_or_error(lines, reader, sections.separator)
    if isinstance(with_first_line, Table):
        if not fits_size:
            return with_first_line
        reason = (
            f"{quoted(first.text.strip())} has two readings: the size, or a row of clues. Write the size as "
            f"{rows}x{cols}; if it is a row, put the line {with_first_line.height}x{with_first_line.width} above it."
        )
        raise InputError(reason, place)

    if not isinstance(below, Table):
        check_size(rows, cols, place)
        raise below or InputError("a size line with no grid below it. Expected a line per row.", place, first.text)
    if not fits_size:
        reason = f"the size line says {size[1]}x{size[2]} (rows first), but the grid is {below.height}x{below.width}."
        raise InputError(reason, place, first.text)
    return below


def _table_or_error(lines: list[Line], reader: GridReader, separator: str | None) -> Table | InputError | None:
    """Return the table, the reason why the lines are none, or None if they are all blank."""
    if not any(line.text.strip() for line in lines):
        return None
    try:
        return reader.read(lines, separator)
    except InputError as error:
        return error


def read_layer(name: str, sections: Sections, grid: Table, reader: GridReader | None, grids: int = 1) -> Table:
    """Return a layer that is as large as so many grids side by side. Without a reader, any word is a cell."""
    width = (grid.width + 1) * grids - 1
    lines = sections.layers[name]
    if reader:
        lines = _with_plain_characters(lines)
    found = "no rows"
    if any(line.text.strip() for line in lines):
        separator = _layer_separator(lines, grid, width)
        reader = reader or _word_reader(sections.context, separator)
        layer = without_padding(reader.read(lines, separator), width)
        if (layer.height, layer.width) == (grid.height, width):
            return layer
        found = f"{layer.height}x{layer.width} cells"
    expected = "the size of the grid" if grids == 1 else f"the grids side by side with a column of {HOLE} between them"
    reason = f"the layer {quoted(layer_key(name))} has {found}. Expected {expected}, {grid.height}x{width}."
    raise InputError(reason, sections.places[name])


def _layer_separator(lines: list[Line], grid: Table, width: int) -> str:
    """Return the grid's separator if the layer has it too. Otherwise the layer has spaces, or no separator."""
    if grid.has_fields and any(grid.separator in line.text for line in lines):
        return grid.separator
    if width > 1 and all(len(line.text.split()) <= 1 for line in lines):
        return NO_SEPARATOR
    return SPACES


def _word_reader(context: Context, separator: str) -> GridReader:
    def read_cell(text: str) -> str | None:
        if separator == NO_SEPARATOR and len(text) != 1:
            return None
        return text

    return GridReader(context, read_cell, lambda text: f"{quoted(text)} is not a cell.")


def _with_plain_characters(lines: list[Line]) -> list[Line]:
    return [Line(line.number, plain_characters(line.text)) for line in lines]


def layer_key(name: str) -> str:
    """Return a layer's name as a file has it. The format's own layers are written with hyphens."""
    if name in EDGE_LAYERS or re.fullmatch("grid_[0-9]", name):
        return name.replace("_", "-")
    return name
