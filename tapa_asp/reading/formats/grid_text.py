"""Lines of text to a table of cells. Separators and the spellings of a cell are settled here."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...model.board import LONGEST_SIDE, check_size
from ...model.errors import InputError
from ...model.messages import quoted
from ...model.words import plural
from .cuts import Cuts
from .interface import Context, Line, Token
from .spreadsheets import changed_complaint, date_complaint

EMPTY_TOKENS = frozenset(".-_·")
SPACES, NO_SEPARATOR = " ", ""
_LONGEST_ROW = 100 * LONGEST_SIDE
_SPACED_TOKEN = re.compile(r'\([^()]{0,40}\)(?!\S)|"[^"]{0,40}"(?!\S)|\S+')
# Programs that take a column for numbers write 13 as 13.0.
_WHOLE_DECIMAL = re.compile(r"^([0-9]+)\.0$")
# Full-width forms, and what word processors make of hyphens and spaces. Columns stay as they are.
_PLAIN_FORMS = {0xFF01 + i: 0x21 + i for i in range(94)} | str.maketrans("–—−•∙\u200b\xa0", "---··  ")

CellReader = Callable[[str], str | None]
"""Gives a cell's normal spelling, or None if the text is not a cell."""


class Table(NamedTuple):
    rows: list[tuple[Line, list[Token]]]
    separator: str

    @property
    def width(self) -> int:
        return len(self.rows[0][1])


def plain_forms(text: str) -> str:
    return text if text.isascii() else text.translate(_PLAIN_FORMS)


def rough_tokens(text: str) -> list[str]:
    """Of a line whose separator is not known yet."""
    return [word.strip('"') for word in re.split(r"[\s,;]+", text)]


def has_empty_token(text: str) -> bool:
    return not EMPTY_TOKENS.isdisjoint(rough_tokens(text))


def split(text: str, separator: str) -> list[Token]:
    if separator == SPACES:
        return [Token(_unquoted(match[0]), match.start() + 1) for match in _SPACED_TOKEN.finditer(text)]
    field = re.compile(rf' *(?:"[^"]{{0,40}}"|\([^()]{{0,40}}\))?[^{separator}]*')
    tokens, position = [], 0
    while position <= len(text):
        match = field.match(text, position)
        assert match
        indent = len(match[0]) - len(match[0].lstrip())
        tokens.append(Token(_WHOLE_DECIMAL.sub(r"\1", _unquoted(match[0].strip())), position + indent + 1))
        position = match.end() + 1
    return tokens


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if len(text) > 1 and text[0] == text[-1] == '"' else text


class GridReader:
    def __init__(
        self, context: Context, read_cell: CellReader, complaint: Callable[[str], str], has_commas: bool = False
    ) -> None:
        """`has_commas` says that a clue cannot be written without them."""
        self.context, self.read_cell, self.complaint, self.has_commas = context, read_cell, complaint, has_commas

    def read(self, lines: Sequence[Line], separator: str | None = None) -> Table:
        """The one reading of these lines. An empty cell comes back as `.`."""
        self._refuse_oversized(lines)
        if separator is None:
            return self._detect(lines)
        if separator == NO_SEPARATOR:
            return self._compact(lines)
        return self._checked(self._split_all(lines, separator))

    def _refuse_oversized(self, lines: Sequence[Line]) -> None:
        filled = [line for line in lines if line.text.strip(" \t,;")]
        if len(filled) > LONGEST_SIDE:
            width = len(filled[0].text[:_LONGEST_ROW].split())
            check_size(len(filled), width, self.context.place(filled[LONGEST_SIDE]))
        for line in lines:
            if len(line.text) > _LONGEST_ROW:
                reason = f"this is too long for a grid. The limit is {LONGEST_SIDE}x{LONGEST_SIDE} cells."
                raise InputError(reason, self.context.place(line))

    def _detect(self, lines: Sequence[Line]) -> Table:
        text = "\n".join(line.text for line in lines)
        if ";" in text:
            return self.read(lines, ";")
        if "\t" in text and not has_empty_token(text):
            tabbed = self._split_all(lines, "\t")
            if not all(token.text for _, row in tabbed.rows for token in row) or self._faults(tabbed) == 0:
                return self._checked(tabbed)
        spaced = self._split_all(lines, SPACES)
        if "\t" in text and self._faults(spaced) and not self._faults(tabbed := self._split_all(lines, "\t")):
            return self._checked(tabbed)
        if "," in text:
            commas = self._split_all(lines, ",")
            if self._faults(commas) == self._faults(spaced) == 0 and commas.width != spaced.width:
                raise self._two_readings(
                    next(line for line in lines if "," in line.text),
                    "a comma may separate cells or the items of one clue. "
                    f"Put spaces between cells, and write a clue as {'(1,3)' if self.has_commas else '13'}.",
                )
            if self._faults(commas) < self._faults(spaced):
                return self._checked(commas)
        if all(len(row) == 1 for _, row in spaced.rows):
            # A row that is surely one cell settles the width.
            texts = [row[0].text for _, row in spaced.rows]
            if any(len(x) == 1 or x[:1] == "(" for x in texts) and not self._faults(spaced):
                return self._checked(spaced)
            return self._compact(lines)
        return self._checked(spaced)

    def _split_all(self, lines: Sequence[Line], separator: str) -> Table:
        rows = [(line, split(line.text, separator)) for line in lines]
        if any(token.text in EMPTY_TOKENS for _, row in rows for token in row):
            # Empty fields are then no cells, but padding.
            for _, row in rows:
                while row and not row[-1].text:
                    row.pop()
            if all(not row[0].text for _, row in rows if row):
                rows = [(line, row[1:]) for line, row in rows]
        else:
            rows = [(line, [token._replace(text=token.text or ".") for token in row]) for line, row in rows]
        return Table([(line, row) for line, row in rows if row], separator)

    def _spelling(self, text: str) -> str | None:
        return "." if text in EMPTY_TOKENS else self.read_cell(text) if text else None

    def _faults(self, table: Table) -> float:
        """How far a reading is from making sense: the share of bad cells, and a little for ragged rows."""
        tokens = [token for _, row in table.rows for token in row]
        if not tokens:
            return 2
        ragged = any(len(row) != table.width for _, row in table.rows)
        return sum(self._spelling(token.text) is None for token in tokens) / len(tokens) + ragged / 1e6

    def _checked(self, table: Table) -> Table:
        widths = [len(row) for _, row in table.rows]
        usual = max(widths, key=widths.count)
        check_size(len(widths), usual, self.context.place(table.rows[0][0]))
        rows = []
        for line, row in table.rows:
            cells = [Token(self._cell(line, token, table.separator), token.column) for token in row]
            if len(row) != usual:
                column = row[usual].column if len(row) > usual else len(line.text.rstrip(" ")) + 1
                reason = f"this row has {plural(len(row), 'cell')}. Expected {usual}, as in the other rows."
                if self.has_commas and table.separator == "," and len(row) > usual:
                    reason += ' Put a clue with commas in quotes, as "1,3".'
                raise InputError(reason, self.context.place(line, column), line.text)
            rows.append((line, cells))
        return Table(rows, table.separator)

    def _cell(self, line: Line, token: Token, separator: str = NO_SEPARATOR) -> str:
        spelling = self._spelling(token.text)
        if spelling is None:
            mixed = "an empty field, in a grid that marks its empty cells. Expected '.' here too."
            in_a_sheet = separator.strip(" ") or "\t" in line.text
            changed = changed_complaint(token.text) if in_a_sheet else date_complaint(token.text)
            reason = changed or self.complaint(token.text) if token.text else mixed
            raise InputError(reason, self.context.place(line, token.column), line.text)
        return spelling

    def _two_readings(self, line: Line, advice: str) -> InputError:
        reason = f"{quoted(line.text.strip())} has two readings: {advice}"
        return InputError(reason, self.context.place(line), line.text)

    def _compact(self, lines: Sequence[Line]) -> Table:
        """Rows without separators: find the only way to cut them all into as many cells."""
        lines = [line for line in lines if line.text.strip()]
        cuts, shared = [], -1
        for line in lines:
            cuts.append(cut := Cuts(line, self._spelling, EMPTY_TOKENS))
            if not cut.widths:
                self._cell(line, cut.first_bad_token())
            check_size(len(lines), (cut.widths & -cut.widths).bit_length() - 1, self.context.place(line))
            if not shared & cut.widths:
                found, expected = cut.widths.bit_length() - 1, shared.bit_length() - 1
                reason = f"this row has {plural(found, 'cell')}. Expected {expected}, as in the rows above."
                raise InputError(reason, self.context.place(cut.line), cut.line.text)
            shared &= cut.widths
        doubtful = [cut for cut in cuts if shared.bit_count() > 1 or shared & cut.doubtful_widths]
        if doubtful:
            advice = "it may be cut into cells in several ways. Put spaces between cells, or a clue in brackets."
            raise self._two_readings(doubtful[0].line, advice)
        width = shared.bit_length() - 1
        return self._checked(Table([(cut.line, cut.tokens(width)) for cut in cuts], NO_SEPARATOR))
