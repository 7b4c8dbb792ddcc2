"""Undo what a spreadsheet did to a .TAPA text: it changes some tokens, and pads the lines with empty fields."""

import re
from collections.abc import Iterator

from ...model.board import cell_name
from ...model.errors import InputError
from ...model.items import SIDES
from ...model.messages import Message, Place, quoted
from ...model.puzzle import Conventions, side_tokens
from ...model.tokens import Spelling
from .grid_text import EMPTY_TOKENS, Row, Table, plain_characters, split
from .interface import Line, Token
from .spreadsheets import SPREADSHEET_ERROR, changed_complaint, originals
from .tapa_sections import Sections

_ENDS_IN_COMMA_ONE = re.compile(r"[0-9]+,1(?![0-9,])")
# A file with such a name comes from a spreadsheet. Any other may have been typed.
_EXPORT_EXTENSIONS = (".csv", ".tsv")


def without_padding(table: Table, width: int) -> Table:
    """Cut off empty fields beyond the width. A spreadsheet makes every line as wide as the widest."""
    if not table.has_fields or table.marks_empty_cells():
        return table
    if any(token.text != "." for row in table.rows for token in row.tokens[width:]):
        return table
    return table._replace(rows=[Row(line, tokens[:width]) for line, tokens in table.rows])


class SpreadsheetRepair:
    """Restores the tokens of one puzzle's header lines and layers. It changes nothing in a text that was typed."""

    def __init__(self, sections: Sections, grid: Table, conventions: Conventions) -> None:
        self._sections = sections
        self._grid = grid
        self._conventions = conventions
        self._separator = _field_separator(grid)
        self.notes: list[Message] = []
        """These name the tokens that were restored."""

    def params(self) -> dict[str, str]:
        """Return the value of each parameter, with the tokens of its fields restored and joined by spaces."""
        return {key: self._param(key, value) for key, value in self._sections.params.items()}

    def _param(self, key: str, value: str) -> str:
        spelling = self._conventions.spelling(key)
        if not spelling or not self._separator:
            return value
        line, start = self._sections.header_lines[key]
        text = plain_characters(line.text[start:].partition("%")[0])
        # A person puts a space after a comma, and a spreadsheet does not.
        if not re.search(f"{self._separator}(?! )", text):
            return value
        fields = [Token(field.text, start + field.column) for field in split(text, self._separator)]
        tokens = [self._restored(line, field, spelling) for field in fields]
        if key in SIDES:
            return " ".join(self._outside_clues(key, tokens))
        return " ".join(token for token in tokens if token)

    def _outside_clues(self, side: str, fields: list[str]) -> list[str]:
        """Return a token for each row or column. The first field is what follows the colon in the key's own field."""
        count = self._grid.height if side in ("left", "right") else self._grid.width
        in_range = fields[1 : count + 1]
        out_of_range = [fields[0], *fields[count + 1 :]]
        # Without dots, the fields after the key stand for the rows or columns in turn.
        if len(in_range) == count and not any(out_of_range) and EMPTY_TOKENS.isdisjoint(fields):
            return [field or "." for field in in_range]
        return side_tokens(",".join(fields).strip(","))

    def layer(self, name: str, table: Table) -> Table:
        """Return the layer with its tokens restored, if a rule file declares their form."""
        spelling = self._conventions.spelling(name)
        if not spelling or not self._separator:
            return table
        rows = []
        for line, tokens in table.rows:
            restored = [Token(self._restored(line, token, spelling), token.column) for token in tokens]
            rows.append(Row(line, restored))
        return table._replace(rows=rows)

    def _restored(self, line: Line, token: Token, spelling: Spelling) -> str:
        """Return what was typed for a token. One that no spreadsheet explains is left for the rule files to refuse."""
        text = token.text
        if not text or text in EMPTY_TOKENS or spelling.read(text):
            return text
        place = self._place(line, token)
        readings = []
        for original in originals(text):
            reading = spelling.read(original)
            if reading and reading not in readings:
                readings.append(reading)
        if len(readings) > 1:
            reason = f"{quoted(text)} may be {' or '.join(readings)}: a spreadsheet saves them alike."
            raise InputError(f"{reason} Type it again with ' before it.", place, line.text)
        if readings:
            reason = f"{quoted(text)} is read as {readings[0]}, since a spreadsheet saves that clue in this way."
            self.notes.append(Message(reason, place))
            return readings[0]
        if SPREADSHEET_ERROR.fullmatch(text):
            reason = f"{text} is a spreadsheet's error: it took a sign for a formula. Type it again with ' before it."
            raise InputError(reason, place, line.text)
        complaint = changed_complaint(text)
        if complaint:
            raise InputError(complaint, place, line.text)
        return text

    def doubts_about_clues(self, grid: Table) -> list[Message]:
        """Return a warning for each clue that may have lost a final zero, or refuse it if a spreadsheet saved it."""
        doubts = list(self._clues_that_may_lack_a_zero(grid))
        if doubts and self._sections.context.source.lower().endswith(_EXPORT_EXTENSIONS):
            raise InputError(doubts[0].reason, doubts[0].place)
        return doubts

    def _clues_that_may_lack_a_zero(self, grid: Table) -> Iterator[Message]:
        """Where the decimal sign is a comma, the clue 1,10 is saved as 1,1."""
        alphabet = self._conventions.alphabet
        if not alphabet.form or self._separator not in (";", "\t"):
            return
        for row, (line, tokens) in enumerate(grid.rows, 1):
            for col, token in enumerate(tokens, 1):
                saved = _ENDS_IN_COMMA_ONE.match(line.text, token.column - 1)
                if not saved:
                    continue
                longer = alphabet.read(f"{saved[0]}0")
                if longer:
                    reason = f"the {saved[0]} in {cell_name((row, col))} may be {longer}: a spreadsheet drops the 0."
                    yield Message(f"{reason} To be sure, put a space in place of the comma.", self._place(line, token))

    def _place(self, line: Line, token: Token) -> Place:
        return self._sections.context.place(line, token.column)


def _field_separator(grid: Table) -> str | None:
    """Return the separator of the spreadsheet that saved the grid, or None if the grid was typed."""
    if grid.has_fields:
        return grid.separator
    # A grid with tabs and dots is read as if it had spaces.
    if all("\t" in row.line.text for row in grid.rows):
        return "\t"
    return None
