"""Read the puzzles of a spreadsheet file. Each sheet is read as the text that its export with tabs would be."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import time, timedelta

from ...model.board import LONGEST_SIDE
from ...model.errors import InputError
from ...model.messages import Message, Place, quoted
from ...model.puzzle import Puzzle
from . import links
from . import read as read_text
from .grid_text import EMPTY_TOKENS, SIZE_LINE
from .interface import Context
from .spreadsheets import SPREADSHEET_ERROR, turned_into_date
from .workbook_files import NO_STORED_VALUE, Sheet, column_name, visible_sheets

_WORD = re.compile(r"[^\W\d_]{2}")
_HEADER_LINE = re.compile(r"[^\W\d][\w\s-]*:")
_ENDS_IN_COMMA_ONE = re.compile("[0-9]+,1")

Row = list[str]


def read(data: bytes, context: Context) -> Iterator[Puzzle | InputError]:
    """Yield the puzzles of all visible sheets. A sheet of prose is left out, with a note."""
    try:
        sheets = [sheet for sheet in visible_sheets(data, context.source) if sheet.values]
    except InputError as error:
        yield error
        return
    items: list[Puzzle | InputError] = []
    errors_in_prose: list[Puzzle | InputError] = []
    notes = []
    for sheet in sheets:
        found = _read_sheet(sheet, context, is_one_of_many=len(sheets) > 1)
        if all(isinstance(item, InputError) for item in found) and _is_prose(_texts(sheet)):
            errors_in_prose += found
            reason = f"the sheet {quoted(sheet.name)} holds no grid, and is left out."
            notes.append(Message(reason, Place(context.source, 0)))
        else:
            items += found
    if items:
        yield from _with_notes_on_first_puzzle(items, notes)
    elif errors_in_prose:
        yield from errors_in_prose
    else:
        yield from read_text("", context)


def _with_notes_on_first_puzzle(items: list[Puzzle | InputError], notes: list[Message]) -> list[Puzzle | InputError]:
    for index, item in enumerate(items):
        if isinstance(item, Puzzle):
            origin = item.origin._replace(notes=(*item.origin.notes, *notes))
            return [*items[:index], replace(item, origin=origin), *items[index + 1 :]]
    return items


def _is_prose(rows: Sequence[Row]) -> bool:
    """Return whether a sheet that cannot be read is no puzzle at all, as opposed to a puzzle with a fault."""
    if _states_its_size(rows):
        return False
    lines = [" ".join(row).strip() for row in rows if any(row)]
    if any(line.lower().startswith("variant:") for line in lines):
        return False
    if links.recognises("\n".join(lines)) and any("?" in line for line in lines):
        return False
    body = [line for line in lines if not _HEADER_LINE.match(line)]
    with_words = sum(1 for line in body if _WORD.search(line))
    return not body or with_words > len(body) / 2


def _read_sheet(sheet: Sheet, context: Context, *, is_one_of_many: bool) -> list[Puzzle | InputError]:
    """Return the puzzles of one sheet. Every message about them names the sheet."""
    try:
        _refuse_errors_and_dates(sheet, context.source)
    except InputError as error:
        return [error]
    rows = _padded_to_stated_size(_texts(sheet))
    text = "".join("\t".join(row) + "\n" for row in rows)
    if _is_spread_over_cells(rows):
        context = context._replace(separator="\t")
    items: list[Puzzle | InputError] = []
    for item in read_text(text, context):
        if isinstance(item, InputError):
            message = _naming_sheet(item.message, sheet)
            items.append(InputError(message.reason, message.place, message.source_line, message.remedy, message.cause))
            continue
        if not _states_its_size(rows):
            item = _with_size_doubted(item)
        items.append(_from_sheet(item, sheet) if is_one_of_many else item)
    return items


def _is_spread_over_cells(rows: Sequence[Row]) -> bool:
    """Return whether the grid is spread over the sheet's cells, as opposed to a text that was pasted a line a row."""
    for row in rows:
        entries = list(filter(None, row))
        if not entries or _HEADER_LINE.match(entries[0]):
            continue
        if entries[0] in EMPTY_TOKENS or (len(entries) > 1 and not _WORD.search(entries[0])):
            return True
    return False


def _naming_sheet(message: Message, sheet: Sheet) -> Message:
    reason = f"{message.reason} This is in the sheet {quoted(sheet.name)}."
    return Message(reason, message.place, message.source_line, message.remedy, message.cause)


def _from_sheet(puzzle: Puzzle, sheet: Sheet) -> Puzzle:
    """Name the sheet in the puzzle's messages, and in the places that its rule files may complain about later."""
    origin = puzzle.origin
    source = f"{origin.source}[{sheet.name}]"
    # The empty key gives the place of the puzzle as a whole.
    places = {**origin.key_places, "": origin.place()}
    origin = origin._replace(
        key_places={key: place._replace(source=source) for key, place in places.items()},
        warnings=tuple(_naming_sheet(warning, sheet) for warning in origin.warnings),
        notes=tuple(_naming_sheet(note, sheet) for note in origin.notes),
    )
    return replace(puzzle, origin=origin)


def _with_size_doubted(puzzle: Puzzle) -> Puzzle:
    origin = puzzle.origin
    doubt = Message(
        f"the grid is taken to be {puzzle.rows}x{puzzle.cols}, since a workbook keeps no empty rows or columns after "
        "its last entry. To be sure, put the size in a row above the grid, as in 10x10.",
        origin.place(),
    )
    # Most grids are square, so any other shape has probably lost something.
    if puzzle.rows == puzzle.cols:
        return replace(puzzle, origin=origin._replace(notes=(*origin.notes, doubt)))
    return replace(puzzle, origin=origin._replace(warnings=(*origin.warnings, doubt)))


def _refuse_errors_and_dates(sheet: Sheet, source: str) -> None:
    for number, row in enumerate(sheet.values, 1):
        entries = [(column, value) for column, value in enumerate(row, 1) if value != ""]
        # A date is in its place after a key such as `date:`.
        starts_with_key = bool(entries) and str(entries[0][1]).endswith(":")
        for column, value in entries:
            if SPREADSHEET_ERROR.fullmatch(str(value)):
                fault = "a formula with no stored value" if value == NO_STORED_VALUE else f"the error {value}"
                reason = f"the cell {column_name(column)}{number} holds {fault}. Mend it there, and save it again."
            elif not isinstance(value, str | float | int | time | timedelta) and not starts_with_key:
                reason = turned_into_date(str(value))
            else:
                continue
            raise InputError(f"in the sheet {quoted(sheet.name)}, {reason}", Place(source, number, column))


def _texts(sheet: Sheet) -> list[Row]:
    """Return the text of each cell."""
    rows = []
    for values in sheet.values:
        row = ["" if value == "" else _text(value) for value in values]
        if ":" not in _first_entry(row):
            # The quotes say that 1,1 was typed as text, and is no number that may have been 1,10.
            row = [f'"{text}"' if text and _ENDS_IN_COMMA_ONE.fullmatch(text) else text for text in row]
        rows.append(row)
    return rows


def _text(value: object) -> str:
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        hours, minutes = divmod(minutes, 60)
        return f"{hours}:{minutes:02}:{seconds:02}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return " ".join(str(value).split())


def _first_entry(row: Row) -> str:
    return next(filter(None, row), "")


def _size_in(row: Row) -> re.Match[str] | None:
    """Return the match of a size such as 10x10, if the row holds nothing else."""
    entries = list(filter(None, row))
    return SIZE_LINE.fullmatch(entries[0]) if len(entries) == 1 else None


def _states_its_size(rows: Sequence[Row]) -> bool:
    """Return whether a size line or dots in the empty cells show where the grid ends."""
    return any("." in row or _size_in(row) for row in rows)


def _padded_to_stated_size(rows: list[Row]) -> list[Row]:
    """Add the empty rows and columns that the size line asks for, since a workbook keeps none after its last entry."""
    for index, row in enumerate(rows):
        size = _size_in(row)
        if size:
            height = min(int(size[1]), LONGEST_SIDE)
            width = row.index(size[0]) + min(int(size[2]), LONGEST_SIDE)
            # Only the last table can be short of rows. It starts below the size line or below a layer's name.
            layer_names = [number for number, other in enumerate(rows) if _first_entry(other).endswith(":")]
            last_table_start = max([index, *layer_names]) + 1
            missing_rows: list[Row] = [[] for _ in range(last_table_start + height - len(rows))]
            return [other + [""] * (width - len(other)) for other in rows + missing_rows]
    return rows
