"""Turn lines of text into a table of cells. This settles the separator, and the spelling of each cell."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...model.board import LONGEST_SIDE, Cell, check_size
from ...model.errors import InputError
from ...model.messages import quoted
from ...model.phrases import plural
from .cuts import Cuts
from .interface import Context, Line, Token
from .spreadsheets import changed_complaint, date_complaint

EMPTY_TOKENS = frozenset(".-_·")
SPACES = " "
NO_SEPARATOR = ""
SIZE_LINE = re.compile(r'[\s,;"]*([0-9]{1,9})\s*[xX×хХ*]\s*([0-9]{1,9})[\s,;"]*')
"""This matches a line such as 4x5, with a Latin or a Cyrillic x, and with any empty fields round it."""

# No row of the widest grid needs 100 characters for each cell.
_LONGEST_ROW = 100 * LONGEST_SIDE
# A token in brackets or quotes may hold spaces.
_SPACED_TOKEN = re.compile(r'\([^()]{0,40}\)(?!\S)|"[^"]{0,40}"(?!\S)|\S+')
# Programs that take a column for numbers write 13 as 13.0.
_WHOLE_DECIMAL = re.compile(r"^([0-9]+)\.0$")
_FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
# Word processors make these of hyphens, dots and spaces.
_TYPOGRAPHIC_TO_PLAIN = str.maketrans("–—−•∙\u200b\xa0", "---··  ")
_TO_PLAIN = _FULL_WIDTH_TO_ASCII | _TYPOGRAPHIC_TO_PLAIN

CellReader = Callable[[str], str | None]
"""Such a function returns a cell's normal spelling, or None if the text is not a cell."""


class Row(NamedTuple):
    line: Line
    tokens: list[Token]


class Table(NamedTuple):
    rows: list[Row]
    separator: str

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0].tokens)

    @property
    def has_fields(self) -> bool:
        """Return whether commas, semicolons or tabs separate the cells, so that a field may be empty."""
        return self.separator not in (SPACES, NO_SEPARATOR)

    def marks_empty_cells(self) -> bool:
        """Return whether the text has a token such as `.`, and not just empty fields."""
        return any(has_empty_token(row.line.text) for row in self.rows)

    def by_cell(self) -> dict[Cell, str]:
        """Return the text of each cell that is not empty."""
        texts = {}
        for row, (_, tokens) in enumerate(self.rows, 1):
            for col, token in enumerate(tokens, 1):
                if token.text != ".":
                    texts[row, col] = token.text
        return texts


class _Faults(NamedTuple):
    """How far one way to split the lines is from making sense. The smaller of two such values is the better."""

    share_of_bad_cells: float
    is_ragged: bool


_NO_FAULTS = _Faults(share_of_bad_cells=0, is_ragged=False)
_NO_CELLS = _Faults(share_of_bad_cells=float("inf"), is_ragged=False)


def plain_characters(text: str) -> str:
    """Replace full-width and typographic characters by plain ones, one for one, so that columns stay as they are."""
    return text if text.isascii() else text.translate(_TO_PLAIN)


def rough_tokens(text: str) -> list[str]:
    """Split a line whose separator is not known yet at every possible one."""
    return [word.strip('"') for word in re.split(r"[\s,;]+", text)]


def has_empty_token(text: str) -> bool:
    """Return whether the line has a token such as `.`, which marks an empty cell."""
    return not EMPTY_TOKENS.isdisjoint(rough_tokens(text))


def split(text: str, separator: str) -> list[Token]:
    """Split a line at the separator, except inside quotes or brackets. An empty field gives an empty text."""
    if separator == SPACES:
        return [Token(_unquoted(match[0]), match.start() + 1) for match in _SPACED_TOKEN.finditer(text)]
    field_pattern = re.compile(rf' *(?:"[^"]{{0,40}}"|\([^()]{{0,40}}\))?[^{separator}]*')
    tokens = []
    position = 0
    while position <= len(text):
        field = field_pattern.match(text, position)
        assert field
        indent = len(field[0]) - len(field[0].lstrip())
        content = _WHOLE_DECIMAL.sub(r"\1", _unquoted(field[0].strip()))
        tokens.append(Token(content, position + indent + 1))
        position = field.end() + 1
    return tokens


def _unquoted(text: str) -> str:
    if len(text) > 1 and text[0] == text[-1] == '"':
        return text[1:-1].strip()
    return text


def _split_lines(lines: Sequence[Line], separator: str) -> Table:
    """Split each line. Empty fields are empty cells, unless the grid has tokens for those."""
    rows = [Row(line, split(line.text, separator)) for line in lines]
    if any(token.text in EMPTY_TOKENS for row in rows for token in row.tokens):
        rows = _without_empty_fields_at_the_ends(rows)
    else:
        rows = [Row(line, [Token(text or ".", column) for text, column in tokens]) for line, tokens in rows]
    return Table([row for row in rows if row.tokens], separator)


def _without_empty_fields_at_the_ends(rows: list[Row]) -> list[Row]:
    for _, tokens in rows:
        while tokens and not tokens[-1].text:
            tokens.pop()
    if all(not tokens[0].text for _, tokens in rows if tokens):
        return [Row(line, tokens[1:]) for line, tokens in rows]
    return rows


class GridReader:
    """Reads tables whose cells `read_cell` accepts. `complaint` says why a text is no such cell."""

    def __init__(
        self,
        context: Context,
        read_cell: CellReader,
        complaint: Callable[[str], str],
        *,
        clues_have_commas: bool = False,
    ) -> None:
        self.context = context
        self.read_cell = read_cell
        self.complaint = complaint
        self._clues_have_commas = clues_have_commas

    def read(self, lines: Sequence[Line], separator: str | None = None) -> Table:
        """Return the one reading of these lines, in which an empty cell is `.`. The separator is found if need be."""
        self._refuse_oversized(lines)
        if separator is None:
            return self._read_with_any_separator(lines)
        if separator == NO_SEPARATOR:
            return self._read_without_separator(lines)
        return self._checked(_split_lines(lines, separator))

    def _refuse_oversized(self, lines: Sequence[Line]) -> None:
        """Refuse a huge text before any time is spent on splitting it."""
        filled = [line for line in lines if line.text.strip(" \t,;")]
        if len(filled) > LONGEST_SIDE:
            width = len(filled[0].text[:_LONGEST_ROW].split())
            check_size(len(filled), width, self.context.place(filled[LONGEST_SIDE]))
        for line in lines:
            if len(line.text) > _LONGEST_ROW:
                reason = f"this is too long for a grid. The limit is {LONGEST_SIDE}x{LONGEST_SIDE} cells."
                raise InputError(reason, self.context.place(line))

    def _read_with_any_separator(self, lines: Sequence[Line]) -> Table:
        text = "\n".join(line.text for line in lines)
        # No clue holds a semicolon.
        if ";" in text:
            return self._checked(_split_lines(lines, ";"))
        spaced = _split_lines(lines, SPACES)
        if "\t" in text:
            tabbed = _split_lines(lines, "\t")
            if self._tabs_separate(tabbed, spaced, marks_empty_cells=has_empty_token(text)):
                return self._checked(tabbed)
        if "," in text:
            with_commas = _split_lines(lines, ",")
            if self._commas_separate(with_commas, spaced, lines):
                return self._checked(with_commas)
        if all(len(row.tokens) == 1 for row in spaced.rows) and not self._is_one_column(spaced):
            return self._read_without_separator(lines)
        return self._checked(spaced)

    def _tabs_separate(self, tabbed: Table, spaced: Table, *, marks_empty_cells: bool) -> bool:
        """Return whether the tabs separate fields. In a grid that marks its empty cells, they may just align them."""
        if self._faults(tabbed) != _NO_FAULTS:
            return False
        return not marks_empty_cells or self._faults(spaced) != _NO_FAULTS

    def _commas_separate(self, with_commas: Table, spaced: Table, lines: Sequence[Line]) -> bool:
        """Return whether the commas separate cells and not the items of a clue, or refuse if both make sense."""
        comma_faults = self._faults(with_commas)
        space_faults = self._faults(spaced)
        if comma_faults == space_faults == _NO_FAULTS and with_commas.width != spaced.width:
            example = "(1,3)" if self._clues_have_commas else "13"
            raise self._two_readings(
                next(line for line in lines if "," in line.text),
                "a comma may separate cells or the items of one clue. "
                f"Put spaces between cells, and write a clue as {example}.",
            )
        return comma_faults < space_faults

    def _is_one_column(self, spaced: Table) -> bool:
        """Return whether lines of one word each are a cell each. One row that is surely a single cell settles it."""
        texts = [row.tokens[0].text for row in spaced.rows]
        has_single_cell = any(len(text) == 1 or text.startswith("(") for text in texts)
        return has_single_cell and self._faults(spaced) == _NO_FAULTS

    def _spelling(self, text: str) -> str | None:
        """Return the normal spelling of a cell, or None if the text is not a cell."""
        if text in EMPTY_TOKENS:
            return "."
        if not text:
            return None
        return self.read_cell(text)

    def _faults(self, table: Table) -> _Faults:
        tokens = [token for row in table.rows for token in row.tokens]
        if not tokens:
            return _NO_CELLS
        bad_tokens = [token for token in tokens if self._spelling(token.text) is None]
        is_ragged = any(len(row.tokens) != table.width for row in table.rows)
        return _Faults(len(bad_tokens) / len(tokens), is_ragged)

    def _checked(self, table: Table) -> Table:
        """Return the table with each cell in its normal spelling, or refuse the first bad cell or row."""
        widths = [len(row.tokens) for row in table.rows]
        usual_width = max(widths, key=widths.count)
        check_size(table.height, usual_width, self.context.place(table.rows[0].line))
        rows = []
        for row in table.rows:
            cells = []
            for token in row.tokens:
                spelling = self._spelling(token.text)
                if spelling is None:
                    raise self._bad_cell(row.line, token, is_field=table.has_fields)
                cells.append(Token(spelling, token.column))
            if len(cells) != usual_width:
                raise self._ragged_row(row, usual_width, table.separator)
            rows.append(Row(row.line, cells))
        return Table(rows, table.separator)

    def _bad_cell(self, line: Line, token: Token, *, is_field: bool) -> InputError:
        if not token.text:
            reason = "an empty field, in a grid that marks its empty cells. Expected '.' here too."
        elif is_field or "\t" in line.text:
            reason = changed_complaint(token.text) or self.complaint(token.text)
        else:
            reason = date_complaint(token.text) or self.complaint(token.text)
        return InputError(reason, self.context.place(line, token.column), line.text)

    def _ragged_row(self, row: Row, usual_width: int, separator: str) -> InputError:
        line, tokens = row
        reason = f"this row has {plural(len(tokens), 'cell')}. Expected {usual_width}, as in the other rows."
        if len(tokens) > usual_width:
            column = tokens[usual_width].column
            if self._clues_have_commas and separator == ",":
                reason += ' Put a clue with commas in quotes, as "1,3".'
        else:
            column = len(line.text.rstrip(" ")) + 1
        return InputError(reason, self.context.place(line, column), line.text)

    def _two_readings(self, line: Line, advice: str) -> InputError:
        reason = f"{quoted(line.text.strip())} has two readings: {advice}"
        return InputError(reason, self.context.place(line), line.text)

    def _read_without_separator(self, lines: Sequence[Line]) -> Table:
        """Find the only way to cut all rows into the same number of cells."""
        lines = [line for line in lines if line.text.strip()]
        all_cuts: list[Cuts] = []
        common_widths: set[int] = set()
        for line in lines:
            cuts = Cuts(line, self._spelling, EMPTY_TOKENS)
            if not cuts.widths:
                raise self._bad_cell(line, cuts.first_bad_token(), is_field=False)
            check_size(len(lines), min(cuts.widths), self.context.place(line))
            if not all_cuts:
                common_widths = cuts.widths
            elif common_widths.isdisjoint(cuts.widths):
                found = plural(max(cuts.widths), "cell")
                reason = f"this row has {found}. Expected {max(common_widths)}, as in the rows above."
                raise InputError(reason, self.context.place(line), line.text)
            common_widths = common_widths & cuts.widths
            all_cuts.append(cuts)
        width = max(common_widths)
        for cuts in all_cuts:
            if len(common_widths) > 1 or width in cuts.ambiguous_widths:
                advice = "it may be cut into cells in several ways. Put spaces between cells, or a clue in brackets."
                raise self._two_readings(cuts.line, advice)
        return self._checked(Table([Row(cuts.line, cuts.tokens(width)) for cuts in all_cuts], NO_SEPARATOR))
