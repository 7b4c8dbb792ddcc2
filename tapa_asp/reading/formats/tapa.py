"""Read and write the .TAPA text format, which also covers plain grids and what spreadsheets export."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ...model.board import Cell, cell_name
from ...model.errors import InputError
from ...model.given_marks import GIVEN_MARKS
from ...model.messages import Message, Place, Remedy, quoted
from ...model.puzzle import COLOUR_TOKENS, HOLE, INFO_KEYS, Conventions, Origin, Puzzle
from ...model.tokens import path_words
from . import tapa_answer
from .grid_text import SIZE_LINE, GridReader, Table
from .interface import SHADED_BY_TOKEN, Context, Line, Written, attempt, names_of
from .tapa_heading import Heading, remove_margins, take_heading
from .tapa_outline import PADDING, split_puzzles
from .tapa_sections import Sections
from .tapa_sheets import SpreadsheetRepair
from .tapa_tables import SIZE_OR_ROW, clue_reader, layer_key, read_grid, read_layer


def recognises(text: str) -> bool:
    """Accept any text, since this reader is tried last."""
    return True


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    for lines in split_puzzles(text):
        yield attempt(_read_puzzle, lines, context)


def _read_puzzle(lines: list[Line], context: Context) -> Puzzle:
    sections = Sections(lines, context)
    conventions = context.conventions(sections.variants)
    sections.join_paths(conventions.paths)
    reader = clue_reader(context, conventions.alphabet)

    remove_margins(sections)
    heading = take_heading(sections.grid, reader, clues_are_words=bool(conventions.alphabet.form))
    if not sections.has_grid:
        found = f"Found {quoted(heading.title)}, which is not a row" if heading.title else "Found only header lines"
        raise InputError(f"no grid. {found}; expected a line per row.", context.place(lines[-1]))
    first_grid = read_grid(sections, reader)
    tokens = first_grid.by_cell()
    holes = frozenset() if HOLE in conventions.alphabet.symbols else _holes_in(tokens)
    further_grids = [_read_further_grid(name, sections, first_grid, reader, holes) for name in conventions.grid_layers]
    tokens |= _tokens_side_by_side(further_grids)
    grids = [first_grid, *further_grids]

    repair = SpreadsheetRepair(sections, first_grid, conventions)
    warnings, notes = _doubts_about_size(first_grid, sections, heading, conventions)
    for grid in grids:
        warnings += repair.doubts_about_clues(grid)
    layers = {}
    for name in sections.layers:
        if name not in ("answer", *conventions.grid_layers):
            layers[name] = repair.layer(name, read_layer(name, sections, first_grid, None))
    params = repair.params()
    notes += repair.notes

    places = dict(sections.places)
    if conventions.descriptions:
        places |= _cell_places(grids, layers, context)
    givens = {cell: SHADED_BY_TOKEN[text] for cell, text in tokens.items() if text in SHADED_BY_TOKEN}
    puzzle = Puzzle(
        rows=first_grid.height,
        cols=first_grid.width,
        clues={cell: text for cell, text in tokens.items() if cell not in givens and cell not in holes},
        givens=givens,
        variants=names_of(sections.variants),
        params=params,
        layers={name: _outside_holes(layer, holes) for name, layer in layers.items()},
        info=_info(heading, sections.info, first_grid.separator),
        origin=Origin(
            context.source, line=lines[0].number, key_places=places, warnings=tuple(warnings), notes=tuple(notes)
        ),
        holes=holes,
        conventions=conventions,
    )
    if "answer" in sections.layers:
        answer_reader = tapa_answer.reader_for(puzzle, reader)
        answer = read_layer("answer", sections, first_grid, answer_reader, conventions.grids)
        puzzle = tapa_answer.with_layer(puzzle, answer, context)
    return tapa_answer.with_listed_marks(puzzle)


def _holes_in(tokens: Mapping[Cell, str]) -> frozenset[Cell]:
    return frozenset(cell for cell, text in tokens.items() if text == HOLE)


def _outside_holes(layer: Table, holes: frozenset[Cell]) -> dict[Cell, str]:
    return {cell: text for cell, text in layer.by_cell().items() if cell not in holes}


def _read_further_grid(
    name: str, sections: Sections, first_grid: Table, reader: GridReader, holes: frozenset[Cell]
) -> Table:
    """Return the layer that holds a grid after the first. It must have the same holes."""
    if name not in sections.layers:
        place = sections.context.place(first_grid.rows[-1].line)
        raise InputError(f"grid {name[-1]} is missing.", place, remedy=(Remedy.ADD_LAYER, layer_key(name)))
    grid = read_layer(name, sections, first_grid, reader)
    differing = holes ^ _holes_in(grid.by_cell())
    if differing:
        reason = f"{cell_name(min(differing))} is a hole in only one of the grids. Expected the same holes in all."
        raise InputError(reason, sections.places[name])
    return grid


def _tokens_side_by_side(further_grids: Sequence[Table]) -> dict[Cell, str]:
    """Return the clues and givens of the grids after the first, at their cells on the one wide board."""
    tokens = {}
    for index, grid in enumerate(further_grids, 1):
        offset = _column_offset(grid, index)
        for (row, col), text in grid.by_cell().items():
            if text != HOLE:
                tokens[row, col + offset] = text
    return tokens


def _column_offset(grid: Table, grids_before: int) -> int:
    # A column of holes stands between two grids.
    return grids_before * (grid.width + 1)


def _cell_places(grids: Sequence[Table], layers: Mapping[str, Table], context: Context) -> dict[str, Place]:
    """Return where each token stands in the text, so that a rule file's refusal of it can point there."""
    places = {}

    def add(layer_name: str, table: Table, offset: int) -> None:
        for row, (line, tokens) in enumerate(table.rows, 1):
            for col, token in enumerate(tokens, 1 + offset):
                if token.text != ".":
                    places[f"{layer_name} {cell_name((row, col))}"] = context.place(line, token.column)

    for index, grid in enumerate(grids):
        add("", grid, _column_offset(grid, index))
    for name, layer in layers.items():
        add(name, layer, 0)
    return places


def _doubts_about_size(
    grid: Table, sections: Sections, heading: Heading, conventions: Conventions
) -> tuple[list[Message], list[Message]]:
    """Return the warnings and the notes about empty fields that may be no cells.

    A spreadsheet saves the gap below a title, and a margin round the grid, just as it saves empty cells.
    """
    top = grid.rows[0].line
    place = sections.context.place(top)
    size = f"{grid.height}x{grid.width}"
    is_below_heading = bool(heading.title or heading.remarks) and top.number == sections.grid[0].number
    if is_below_heading and not top.text.strip(PADDING):
        reason = f"this empty row counts as row 1. Delete it if it is a gap, or put {size} above it."
        return [Message(reason, place)], []
    if not grid.has_fields or SIZE_LINE.fullmatch(sections.grid[0].text) or grid.marks_empty_cells():
        return [], []
    if _has_token_on_each_side(grid):
        return [], []
    doubt = Message(
        f"the grid is taken to be {size}, with empty fields all along a side. If those are no cells, "
        f"delete them; if they are, put {size} above it.",
        place,
    )
    # Header lines that hold tokens are often wider than the grid, which makes padding likely.
    if conventions.paths or any(key in conventions.forms for key in sections.params):
        return [doubt], []
    return [], [doubt]


def _has_token_on_each_side(grid: Table) -> bool:
    cells = grid.by_cell()
    rows = {row for row, _ in cells}
    cols = {col for _, col in cells}
    return rows >= {1, grid.height} and cols >= {1, grid.width}


def _info(heading: Heading, header_entries: Sequence[tuple[str, str]], separator: str) -> dict[str, str]:
    """Return the title, the author and the like. The values of a key that comes several times are joined."""
    entries = []
    if heading.title:
        has_other_title = bool(dict(header_entries).get("title"))
        entries.append(("comment" if has_other_title else "title", heading.title))
    entries += [("comment", remark) for remark in heading.remarks]
    entries += header_entries
    values: dict[str, list[str]] = {}
    for key, padded_value in entries:
        value = padded_value.strip(separator).strip()
        if value:
            values.setdefault(key, []).append(value)
    info = {}
    for key, texts in values.items():
        joiner = "\n" if key == "comment" else "; "
        info[key] = joiner.join(texts)
    return info


def write(puzzle: Puzzle) -> Written:
    marks = tapa_answer.written_marks(puzzle)
    lines = _header_lines(puzzle)
    if marks.listed:
        lines.append(f"answer-marks: {marks.listed}")
    if lines:
        lines.append("")
    lines += _grid_lines(puzzle)
    for name, layer in puzzle.written_layers.items():
        values = {cell: f'"{text}"' if re.search(r"\s", text) else text for cell, text in layer.items()}
        lines += ["", f"{layer_key(name)}:", *_aligned(puzzle.one_grid(values))]
    if puzzle.answer is not None:
        colours = {cell: COLOUR_TOKENS[shaded] for cell, shaded in puzzle.answer.items()}
        tokens = {**puzzle.printed_clues, **colours, **marks.glyphs}
        lines += ["", "answer:", *_aligned(puzzle.table(tokens))]
    return Written("\n".join(lines) + "\n")


def _header_lines(puzzle: Puzzle) -> list[str]:
    lines = []
    for key in INFO_KEYS:
        for text in re.split("[\r\n]", puzzle.info.get(key, "")):
            if text.strip():
                lines.append(f"{key}: {text.strip()}")
    if puzzle.variants:
        lines.append(f"variant: {', '.join(puzzle.variants)}")
    for name, value in puzzle.params.items():
        key = name.replace("_", "-") if name in (*puzzle.conventions.forms, GIVEN_MARKS) else name
        if name in puzzle.conventions.paths:
            lines += [f"{key}: {' '.join(cells)}" for cells in path_words(value)]
        else:
            lines.append(f"{key}: {value}")
    return lines


def _grid_lines(puzzle: Puzzle) -> list[str]:
    lines = []
    rows = [row.split() for row in puzzle.grid]
    if SIZE_OR_ROW.fullmatch(" ".join(rows[0])):
        # Without a size line, this first row could be taken for one.
        lines.append(f"{puzzle.rows}x{puzzle.cols}")
    if puzzle.cols == 1 and all(len(text) > 1 for (text,) in rows):
        # Without brackets, these clues could be taken for rows without spaces.
        rows = [[f"({text})"] for (text,) in rows]
    return lines + _aligned(rows)


def _aligned(table: list[list[str]]) -> list[str]:
    width = max(len(text) for row in table for text in row)
    return [" ".join(text.ljust(width) for text in row).rstrip() for row in table]
