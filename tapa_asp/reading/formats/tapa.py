"""The .TAPA text format, which also covers plain grids and spreadsheet exports."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache

from ...model.board import Cell, cell_name, check_size
from ...model.clues import Alphabet
from ...model.errors import InputError
from ...model.items import EDGE_LAYERS
from ...model.messages import Message, Place, quoted
from ...model.puzzle import COLOUR_TOKENS, HOLE, INFO_KEYS, Origin, Puzzle
from ...model.tokens import path_words
from . import tapa_answer
from .grid_text import NO_SEPARATOR, SPACES, GridReader, Table, has_empty_token, plain_forms, rough_tokens, split
from .interface import Context, Line, Written, attempt
from .spreadsheets import date_complaint
from .tapa_sections import PADDING, Sections, split_puzzles
from .tapa_sheets import SavedSheet, without_padding

_SIZE = re.compile(r'\s*"?([0-9]{1,9})\s*[xX×хХ*]\s*([0-9]{1,9})[\s,;"]*')
_SIZE_OR_ROW = re.compile(r"\s*([0-9]{1,9})(?:\s+|[,;])([0-9]{1,9}) *")


def recognises(text: str) -> bool:
    return True


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    for lines in split_puzzles(text):
        if any(line.text.strip() and not line.text.lstrip().startswith("%") for line in lines):
            yield attempt(_read_puzzle, lines, context)


def _read_puzzle(lines: list[Line], context: Context) -> Puzzle:
    sections = Sections(lines, context)
    conventions = context.conventions(sections.variants)
    sections.join_paths(conventions.paths)
    reader = _clue_reader(context, conventions.alphabet)
    title = _take_title(sections.grid, reader, bool(conventions.alphabet.form))
    if not sections.has_grid:
        found = f"Found {quoted(title)}, which is no row" if title else "Found only header lines"
        raise InputError(f"no grid. {found}; expected a line per row.", context.place(lines[-1]))
    table = _read_grid(_plain(sections.grid), reader, sections.separator)
    tokens, top = _by_cell(table), table.rows[0][0]
    # A spreadsheet saves the gap below a title just as it saves a row of empty cells.
    unsure = title and top.number == sections.grid[0].number and not top.text.strip(PADDING)
    doubt = (
        f"this empty row counts as row 1. Delete it if it is a gap, or put {len(table.rows)}x{table.width} above it."
    )
    warnings = [Message(doubt, context.place(top))] if unsure else []
    notes = [] if unsure else list(_size_notes(table, sections, tokens))
    if not conventions.forms.keys().isdisjoint(sections.params) or conventions.paths:
        # Their header lines are often wider than the grid.
        warnings, notes = warnings + notes, []
    holes = frozenset(
        cell for cell, text in tokens.items() if text == HOLE and HOLE not in conventions.alphabet.symbols
    )
    sheet = SavedSheet(sections, table, conventions)
    grids = [table, *(_further_grid(name, sections, table, reader, holes) for name in conventions.grid_layers)]
    for number, grid in enumerate(grids[1:], 1):
        tokens |= {(r, c + number * (table.width + 1)): x for (r, c), x in _by_cell(grid).items() if x != HOLE}
    warnings += [doubt for grid in grids for doubt in sheet.doubts(grid)]
    tables = {
        name: sheet.layer(name, _read_layer(name, sections, table, None))
        for name in sections.layers
        if name not in ("answer", *conventions.grid_layers)
    }
    params = sheet.params()
    places = sections.places | (_cell_places(grids, tables, context) if conventions.descriptions else {})
    givens = {cell: text == "#" for cell, text in tokens.items() if text in COLOUR_TOKENS.values()}
    clues = {cell: text for cell, text in tokens.items() if cell not in givens and cell not in holes}
    layers = {name: {c: text for c, text in _by_cell(x).items() if c not in holes} for name, x in tables.items()}
    puzzle = Puzzle(
        len(table.rows),
        table.width,
        clues,
        givens=givens,
        variants=tuple(name for name, _ in sections.variants),
        params=params,
        layers=layers,
        info=_info(title, sections.info, table.separator),
        origin=Origin(context.source, 1, lines[0].number, places, (*warnings,), (*notes, *sheet.notes)),
        holes=holes,
        conventions=conventions,
    )
    if "answer" in sections.layers:
        answer = _read_layer("answer", sections, table, tapa_answer.reader_for(puzzle, reader), conventions.grids)
        puzzle = tapa_answer.with_layer(puzzle, answer, context)
    return tapa_answer.with_listed_marks(puzzle)


def _further_grid(name: str, sections: Sections, first: Table, reader: GridReader, holes: frozenset[Cell]) -> Table:
    if name not in sections.layers:
        reason = f"grid {name[-1]} is missing. Add a line '{_written(name)}:' and a grid."
        raise InputError(reason, sections.context.place(first.rows[-1][0]))
    grid = _read_layer(name, sections, first, reader)
    if odd := holes ^ {cell for cell, text in _by_cell(grid).items() if text == HOLE}:
        reason = f"{cell_name(min(odd))} is a hole in only one of the grids. Expected the same holes in all."
        raise InputError(reason, sections.places[name])
    return grid


def _cell_places(grids: Sequence[Table], layers: Mapping[str, Table], context: Context) -> dict[str, Place]:
    """For what rule files refuse."""
    tables = [("", number * (grid.width + 1), grid) for number, grid in enumerate(grids)]
    return {
        f"{name} {cell_name((row, col))}": context.place(line, token.column)
        for name, offset, table in (*tables, *((name, 0, layer) for name, layer in layers.items()))
        for row, (line, tokens) in enumerate(table.rows, 1)
        for col, token in enumerate(tokens, 1 + offset)
        if token.text != "."
    }


def _size_notes(table: Table, sections: Sections, tokens: Collection[Cell]) -> Iterator[Message]:
    """A spreadsheet saves a margin round the grid just as it saves empty cells."""
    (top, _), rows, cols = table.rows[0], len(table.rows), table.width
    is_sure = _SIZE.fullmatch(sections.grid[0].text) or any(has_empty_token(line.text) for line, _ in table.rows)
    is_filled = {1, rows} <= {row for row, _ in tokens} and {1, cols} <= {col for _, col in tokens}
    if table.separator.strip(" ") and not (is_sure or is_filled):
        reason = f"the grid is taken to be {rows}x{cols}, with empty fields all along a side. If those are no cells, "
        yield Message(f"{reason}delete them; if they are, put {rows}x{cols} above it.", sections.context.place(top))


@cache
def _cell_reader(alphabet: Alphabet, text: str) -> str | None:
    return text if text in (*COLOUR_TOKENS.values(), HOLE) else alphabet.read(text)


def _clue_reader(context: Context, alphabet: Alphabet) -> GridReader:
    return GridReader(
        context,
        lambda text: _cell_reader(alphabet, text) if len(text) < 5 else alphabet.read(text),
        lambda text: f"{alphabet.complaint(text)} Other cells are . (empty), # (shaded), + (white) or ~ (a hole).",
        bool(alphabet.form and alphabet.form.is_list),
    )


def _plain(lines: list[Line]) -> list[Line]:
    return [Line(line.number, plain_forms(line.text)) for line in lines]


def _by_cell(table: Table) -> dict[Cell, str]:
    rows = enumerate((row for _, row in table.rows), 1)
    return {(r, c): token.text for r, row in rows for c, token in enumerate(row, 1) if token.text != "."}


def _take_title(lines: list[Line], reader: GridReader, has_words: bool) -> str | None:
    """Remove and return the first line, if it has words in it and cannot be a mistyped row."""
    if not lines:
        return None
    text = plain_forms(lines[0].text[:1000])
    if (fields := re.split(r"[,;\t]", text))[1:] and any(date_complaint(field.strip(' "')) for field in fields):
        return None
    if not re.search(r"[^\W\d_]{2}", text) or re.search(r"^\S*[._·-]{2}\S*$|^[._·-]", text.strip()):
        return None
    if has_empty_token(text):
        # A clue may look like a word, as OOO does.
        words = (token for token in rough_tokens(text) if re.search(r"[^\W\d_]{3}", token))
        if not has_words and not all(map(reader.read_cell, words)):
            reason = (
                f"{quoted(text.strip())} has an empty cell in it, so it is a grid row, but it has words too. "
                "Expected clues; if it is a title, put 'title:' before it."
            )
            raise InputError(reason, reader.context.place(lines[0]), text)
        return None
    # Where words are clues, they are not written as Easy is.
    if has_words and re.search(r"[A-Z][a-z]{2}", text) and not re.search("[,;\t]", text.strip(PADDING)):
        return lines.pop(0).text.strip(PADDING).strip('"')
    for separator in (SPACES, "\t", ";", ","):
        fields = [token.text for token in split(text, separator)]
        if all(not field or reader.read_cell(field) for field in fields):
            return None
        as_wide_as_next = len(lines) > 1 and len(split(lines[1].text[:1000], separator)) == len(fields)
        if as_wide_as_next and (
            any(reader.read_cell(f) for f in fields if f != HOLE) if separator == SPACES else any(fields[1:])
        ):
            return None
    return lines.pop(0).text.strip(PADDING).strip('"')


def _read_grid(lines: list[Line], reader: GridReader, separator: str | None) -> Table:
    first, rest = lines[0], lines[1:]
    place = reader.context.place(first)
    size = _SIZE.fullmatch(first.text) or _SIZE_OR_ROW.fullmatch(first.text)
    if not size:
        return reader.read(lines, separator)
    stated = int(size[1]), int(size[2])
    whole, below = (_table_or_error(part, reader, separator) for part in (lines, rest))
    if isinstance(below, Table) and _SIZE.fullmatch(first.text) and stated[1]:
        below = without_padding(below, stated[1])
    found = (len(below.rows), below.width) if isinstance(below, Table) else None
    # Where letters are clues, 3x1 could be one. Nobody means it so above three rows of one cell.
    if isinstance(below, Table) and found == stated and _SIZE.fullmatch(first.text):
        return below
    if isinstance(whole, Table) and found == stated:
        reason = (
            f"{quoted(first.text.strip())} has two readings: the size, or a row of clues. Write the size as "
            f"{stated[0]}x{stated[1]}; if it is a row, put the line {len(whole.rows)}x{whole.width} above it."
        )
        raise InputError(reason, place)
    if isinstance(whole, Table):
        return whole
    if not isinstance(below, Table):
        check_size(*stated, place)
        raise below or InputError("a size line with no grid below it. Expected a line per row.", place, first.text)
    if found != stated:
        reason = (
            f"the size line says {size[1]}x{size[2]} (rows first), but the grid is {len(below.rows)}x{below.width}."
        )
        raise InputError(reason, place, first.text)
    return below


def _table_or_error(lines: list[Line], reader: GridReader, separator: str | None) -> Table | InputError | None:
    try:
        return reader.read(lines, separator) if any(line.text.strip() for line in lines) else None
    except InputError as error:
        return error


def _read_layer(name: str, sections: Sections, grid: Table, reader: GridReader | None, grids: int = 1) -> Table:
    width = (grid.width + 1) * grids - 1
    lines = _plain(sections.layers[name]) if reader else sections.layers[name]
    words = [line.text.split() for line in lines if line.text.strip()]
    size = "no rows"
    if words:
        separator = grid.separator or SPACES
        if not any(separator in line.text for line in lines):
            separator = SPACES
        if separator == SPACES and width > 1 and all(len(row) == 1 for row in words):
            separator = NO_SEPARATOR
        reader = reader or GridReader(
            sections.context,
            lambda text: text if separator != NO_SEPARATOR or len(text) == 1 else None,
            lambda text: f"{quoted(text)} is not a cell.",
        )
        layer = without_padding(reader.read(lines, separator), width)
        if (len(layer.rows), layer.width) == (len(grid.rows), width):
            return layer
        size = f"{len(layer.rows)}x{layer.width} cells"
    expected = "the size of the grid" if grids == 1 else f"the grids side by side with a column of {HOLE} between them"
    reason = f"the layer {quoted(_written(name))} has {size}. Expected {expected}, {len(grid.rows)}x{width}."
    raise InputError(reason, sections.places[name])


def _info(title: str | None, entries: list[tuple[str, str]], separator: str) -> dict[str, str]:
    if title:
        entries = [("comment" if dict(entries).get("title") else "title", title), *entries]
    values: dict[str, list[str]] = {}
    for key, value in entries:
        if value := value.strip(separator).strip():
            values.setdefault(key, []).append(value)
    return {key: ("\n" if key == "comment" else "; ").join(parts) for key, parts in values.items()}


def write(puzzle: Puzzle) -> Written:
    lines = [
        f"{key}: {part.strip()}"
        for key in INFO_KEYS
        for part in re.split("[\r\n]", puzzle.info.get(key, ""))
        if part.strip()
    ]
    if puzzle.variants:
        lines.append(f"variant: {', '.join(puzzle.variants)}")
    glyphs, listed_marks = tapa_answer.spelt(puzzle)
    for key, value in puzzle.params.items():
        texts = map(" ".join, path_words(value)) if key in puzzle.conventions.paths else [value]
        lines += [f"{key.replace('_', '-') if key in puzzle.conventions.forms else key}: {text}" for text in texts]
    lines += [f"answer-marks: {listed_marks}"] if listed_marks else []
    lines += [""] if lines else []
    grid = [row.split() for row in puzzle.grid]
    if _SIZE_OR_ROW.fullmatch(" ".join(grid[0])):
        # Otherwise this first row could be taken for the size.
        lines.append(f"{puzzle.rows}x{puzzle.cols}")
    if puzzle.cols == 1 and all(len(text) > 1 for (text,) in grid):
        # Otherwise these could be taken for rows without spaces.
        grid = [[f"({text})" if len(text) > 1 else text] for (text,) in grid]
    lines += _aligned(grid)
    for name, layer in puzzle.written_layers.items():
        values = {cell: f'"{text}"' if re.search(r"\s", text) else text for cell, text in layer.items()}
        lines += ["", f"{_written(name)}:", *_aligned(puzzle.one_grid(values))]
    if puzzle.answer is not None:
        colours = {cell: COLOUR_TOKENS[shaded] for cell, shaded in puzzle.answer.items()}
        lines += ["", "answer:", *_aligned(puzzle.table({**puzzle.printed_clues, **colours, **glyphs}))]
    return Written("\n".join(lines) + "\n")


def _written(layer: str) -> str:
    return layer.replace("_", "-") if layer in EDGE_LAYERS or re.fullmatch("grid_[0-9]", layer) else layer


def _aligned(table: list[list[str]]) -> list[str]:
    width = max(len(text) for row in table for text in row)
    return [" ".join(text.ljust(width) for text in row).rstrip() for row in table]
