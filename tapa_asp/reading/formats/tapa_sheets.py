"""A .TAPA text that a spreadsheet saved: the tokens that it changed, and the fields that it padded."""

import re
from collections.abc import Iterator

from ...model.board import cell_name
from ...model.errors import InputError
from ...model.items import SIDES
from ...model.messages import Message, Place, quoted
from ...model.puzzle import Conventions, side_tokens
from ...model.tokens import Spelling
from .grid_text import EMPTY_TOKENS, Table, has_empty_token, plain_forms, split
from .interface import Line, Token
from .spreadsheets import SPREADSHEET_ERROR, changed_complaint, originals
from .tapa_sections import Sections


def without_padding(table: Table, width: int) -> Table:
    """A spreadsheet makes every line as wide as the widest, which may be a header line or an answer."""
    is_padding = all(token.text == "." for _, row in table.rows for token in row[width:])
    if table.separator.strip(" ") and is_padding and not _has_dots(table):
        return table._replace(rows=[(line, row[:width]) for line, row in table.rows])
    return table


def _has_dots(table: Table) -> bool:
    return any(has_empty_token(line.text) for line, _ in table.rows)


class SavedSheet:
    """It changes nothing in a text that was typed."""

    def __init__(self, sections: Sections, grid: Table, conventions: Conventions) -> None:
        self._sections, self._grid, self._conventions = sections, grid, conventions
        has_tabs = all("\t" in line.text for line, _ in grid.rows)
        self._separator = grid.separator.strip(" ") or "\t" * has_tabs
        self.notes: list[Message] = []

    def params(self) -> dict[str, str]:
        return {key: self._param(key, value) for key, value in self._sections.params.items()}

    def _param(self, key: str, value: str) -> str:
        line, start = self._sections.values.get(key, (Line(0, ""), 0))
        text, spelling = plain_forms(line.text[start:].partition("%")[0]), self._conventions.spelling(key)
        if not (spelling and self._separator and re.search(f"{self._separator}(?! )", text)):
            return value
        fields = [field._replace(column=start + field.column) for field in split(text, self._separator)]
        tokens = [self._restored(line, field, spelling) for field in fields]
        if key not in SIDES:
            return " ".join(filter(None, tokens))
        # Without dots, the fields after the key stand for the rows or columns in turn.
        count = len(self._grid.rows) if key in ("left", "right") else self._grid.width
        is_placed = len(tokens) > count and not any((tokens[0], *tokens[count + 1 :]))
        if is_placed and EMPTY_TOKENS.isdisjoint(tokens):
            return " ".join(token or "." for token in tokens[1 : count + 1])
        return " ".join(side_tokens(",".join(tokens).strip(",")))

    def layer(self, name: str, table: Table) -> Table:
        if not (self._separator and (spelling := self._conventions.spelling(name))):
            return table
        rows = [(line, [Token(self._restored(line, x, spelling), x.column) for x in row]) for line, row in table.rows]
        return table._replace(rows=rows)

    def _restored(self, line: Line, token: Token, spelling: Spelling) -> str:
        text, place = token.text, self._place(line, token)
        if not text or text in EMPTY_TOKENS or spelling.read(text):
            return text
        readings = list(dict.fromkeys(filter(None, map(spelling.read, originals(text)))))
        if len(readings) > 1:
            reason = f"{quoted(text)} has two readings: a spreadsheet makes it of {' and of '.join(readings)}."
            raise InputError(f"{reason} Type it again with ' before it.", place, line.text)
        if readings:
            self.notes.append(Message(f"{quoted(text)} is read as {readings[0]}, which a spreadsheet saves so.", place))
            return readings[0]
        if SPREADSHEET_ERROR.fullmatch(text):
            reason = f"{text} is a spreadsheet's error: it took a sign for a formula. Type it again with ' before it."
            raise InputError(reason, place, line.text)
        if complaint := changed_complaint(text):
            raise InputError(complaint, place, line.text)
        return text

    def doubts(self, table: Table) -> Iterator[Message]:
        """Where the decimal sign is a comma, the clue 1,10 is saved as 1,1."""
        alphabet = self._conventions.alphabet
        for row, (line, tokens) in enumerate(table.rows if alphabet.form and self._separator in (";", "\t") else (), 1):
            for col, token in enumerate(tokens, 1):
                typed = re.compile(r"[0-9]+,1(?![0-9,])").match(line.text, token.column - 1)
                if typed and (longer := alphabet.read(f"{typed[0]}0")):
                    reason = f"the {typed[0]} in {cell_name((row, col))} may be {longer}, which a spreadsheet saves so."
                    yield Message(f"{reason} To be sure, put a space in place of the comma.", self._place(line, token))

    def _place(self, line: Line, token: Token) -> Place:
        return self._sections.context.place(line, token.column)
