"""Take off what stands round the rows of a .TAPA grid: a title, remarks, and a spreadsheet's empty margins."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...model.errors import InputError
from ...model.messages import quoted
from ...model.puzzle import HOLE
from .grid_text import (
    EMPTY_TOKENS,
    SIZE_LINE,
    SPACES,
    GridReader,
    has_empty_token,
    plain_characters,
    rough_tokens,
    split,
)
from .interface import Line
from .spreadsheets import date_complaint
from .tapa_outline import PADDING
from .tapa_sections import Sections

# So much of a line tells whether it is a title.
_START_OF_LINE = 1000
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")
_THREE_LETTERS = re.compile(r"[^\W\d_]{3}")
_CAPITALISED_WORD = re.compile(r"[A-Z][a-z]{2}")
# Such a line starts with an empty cell, or is typed without spaces and has two empty cells in a row.
_EVIDENT_ROW = re.compile(r"^[._·-]|^\S*[._·-]{2}\S*$")
_FIELD_SEPARATOR = re.compile(r"[,;\t]")
_EMPTY_FIELD = re.compile(r'(?:"")?[,;\t]')
_REMARK_SIGN = re.compile(r"#+|//")


class Heading(NamedTuple):
    """The text above the grid that is no header line."""

    title: str | None
    remarks: list[str]


def remove_margins(sections: Sections) -> None:
    """Take out the empty rows above a spreadsheet's grid and the empty columns to its left.

    They can be told from empty cells only if the grid has a size line, or marks its empty cells.
    """
    lines = sections.grid
    if not any(_EMPTY_FIELD.match(line.text) for line in lines):
        return
    start = _start_of_grid(lines)
    if start is None:
        return
    separator = _FIELD_SEPARATOR.search(lines[start].text)
    if not separator:
        return
    empty_field = f'(?:"")?{separator[0]}'
    blanks = f' "{separator[0]}'
    heading = [line for line in lines[:start] if line.text.strip(blanks)]
    # Above the first mark for an empty cell, a line without words is a row too.
    rows = [line for line in heading if not _TWO_LETTERS.search(line.text)]
    rows += [line for line in lines[start:] if line.text.strip(blanks)]
    margin_width = min(_count_at_start(empty_field, line.text) for line in rows)
    margin = re.compile(f"(?:{empty_field}){{0,{margin_width}}}")
    sections.grid = [_without_margin(line, margin) for line in heading + lines[start:]]
    for name, layer in sections.layers.items():
        sections.layers[name] = [_without_margin(line, margin) for line in layer]


def _start_of_grid(lines: Sequence[Line]) -> int | None:
    """Return the index of the size line, or else that of the first row with a mark for an empty cell."""
    texts = [plain_characters(line.text[:_START_OF_LINE]) for line in lines]
    for index, text in enumerate(texts):
        if SIZE_LINE.fullmatch(text):
            return index
    for index, text in enumerate(texts):
        if any(field.strip(' "') in EMPTY_TOKENS for field in _FIELD_SEPARATOR.split(text)):
            return index
    return None


def _count_at_start(pattern: str, text: str) -> int:
    """Return how many times in a row the pattern matches at the start of the text."""
    run = re.match(f"(?:{pattern})*+", text)
    assert run
    return len(re.findall(pattern, run[0]))


def _without_margin(line: Line, margin: re.Pattern[str]) -> Line:
    """Put spaces in place of the margin's empty fields, so that messages still give the right column."""
    return Line(line.number, margin.sub(lambda fields: " " * len(fields[0]), line.text, count=1))


def take_heading(lines: list[Line], reader: GridReader, *, clues_are_words: bool) -> Heading:
    """Remove the title and the remarks from the start of the lines, and return them."""
    title = None
    remarks = []
    as_given = list(lines)
    while lines:
        if _is_remark(lines[0], reader):
            remarks.append(_text_of(lines.pop(0)))
        elif title is None and _starts_with_title(lines, reader, clues_are_words=clues_are_words):
            title = _text_of(lines.pop(0))
        else:
            break
    # A lone remark such as `# Easy one` is the title, if it passes for one.
    is_lone_remark = title is None and len(remarks) == 1 and not has_empty_token(plain_characters(remarks[0]))
    if is_lone_remark and _starts_with_title(as_given, reader, clues_are_words=clues_are_words):
        return Heading(remarks[0], [])
    return Heading(title, remarks)


def _text_of(line: Line) -> str:
    return line.text.strip(PADDING).strip('"')


def _is_remark(line: Line, reader: GridReader) -> bool:
    """Return whether the line is another program's comment, such as `# Exported: 3 May`.

    A row may start with # too, so a remark needs a label with a colon, or several words and more words than cells.
    """
    text = line.text.strip(PADDING + '"')[:_START_OF_LINE]
    sign = _REMARK_SIGN.match(text)
    if not sign:
        return False
    tokens = [token for token in rough_tokens(plain_characters(text[sign.end() :])) if token]
    words = [token for token in tokens if token not in EMPTY_TOKENS and not reader.read_cell(token)]
    if any(word.endswith(":") and _TWO_LETTERS.search(word) for word in words):
        return True
    has_letters = any(_THREE_LETTERS.search(word) for word in words)
    return has_letters and len(words) > 1 and len(words) > len(tokens) / 2


def _starts_with_title(lines: Sequence[Line], reader: GridReader, *, clues_are_words: bool) -> bool:
    """Return whether the first line has words in it and cannot be a mistyped row."""
    text = plain_characters(lines[0].text[:_START_OF_LINE])
    if not _TWO_LETTERS.search(text) or _EVIDENT_ROW.search(text.strip()) or _has_date_field(text):
        return False
    if has_empty_token(text):
        if not clues_are_words:
            _refuse_row_with_words(lines[0], text, reader)
        return False
    # Where words are clues, they are not capitalised as Easy is.
    if clues_are_words and _CAPITALISED_WORD.search(text) and not _FIELD_SEPARATOR.search(text.strip(PADDING)):
        return True
    next_text = lines[1].text[:_START_OF_LINE] if len(lines) > 1 else None
    return not any(_may_be_row(text, next_text, separator, reader) for separator in (SPACES, "\t", ";", ","))


def _has_date_field(text: str) -> bool:
    """Return whether the line is a spreadsheet's row in which a clue has become a date such as 03-Jan."""
    fields = _FIELD_SEPARATOR.split(text)
    return len(fields) > 1 and any(date_complaint(field.strip(' "')) for field in fields)


def _refuse_row_with_words(line: Line, text: str, reader: GridReader) -> None:
    # A clue may look like a word, as OOO does.
    words = [token for token in rough_tokens(text) if _THREE_LETTERS.search(token)]
    if not all(reader.read_cell(word) for word in words):
        reason = (
            f"{quoted(text.strip())} has an empty cell in it, so it is a grid row, but it has words too. "
            "Expected clues; if it is a title, put 'title:' before it."
        )
        raise InputError(reason, reader.context.place(line), text)


def _may_be_row(text: str, next_text: str | None, separator: str, reader: GridReader) -> bool:
    """Return whether the line, split at this separator, is a row of cells or a row with a typo."""
    fields = [token.text for token in split(text, separator)]
    if all(reader.read_cell(field) for field in fields if field):
        return True
    if next_text is None or len(split(next_text, separator)) != len(fields):
        return False
    if separator == SPACES:
        return any(reader.read_cell(field) for field in fields if field != HOLE)
    # A spreadsheet pads a title to the width of the grid, but leaves the other fields empty.
    return any(fields[1:])
