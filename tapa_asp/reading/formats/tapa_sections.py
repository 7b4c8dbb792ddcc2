"""Sort the lines of one .TAPA puzzle into its header lines, its grid and its layers."""

import re
from collections.abc import Collection
from typing import NamedTuple

from ...model.errors import InputError
from ...model.messages import Place, quoted
from ...model.puzzle import INFO_KEYS, key_name
from ...model.tokens import BETWEEN_PATHS, path_words
from .grid_text import plain_characters
from .interface import MOST_LINES, TOO_MANY_LINES, Context, Line
from .spreadsheets import SPREADSHEET_ERROR
from .tapa_outline import KEY_LINE, PADDING
from .tapa_outline import with_puzzle as with_puzzle

# A spreadsheet puts a field in quotes if it holds a separator, and doubles the quotes inside it.
_QUOTED = r'"((?:[^"]|"")*+)"'
_ONE_QUOTED_FIELD = re.compile(rf"[,;\t]*{_QUOTED}[\s,;]*")
# Some programs put every field in quotes, the key of a header line too.
_ALL_FIELDS_QUOTED = re.compile(r'"[^\W\d][\w -]{0,60}:[^"]*"(?:[,;\t](?:"[^"]*"|[-0-9.]*+))++\s*')
# Excel reads and writes this line at the top of a CSV file.
_SEPARATOR_LINE = re.compile(r"sep=([,;\t])\s*", re.IGNORECASE)
# A grid that was copied from a chat may stand between two lines of backticks.
_SKIPPED_STARTS = ("%", "```")


class HeaderLine(NamedTuple):
    line: Line
    value_start: int
    """The index in the line's text of the character after the colon."""


class _Repeat(NamedTuple):
    """A header line whose key has come before."""

    key: str
    value: str
    place: Place


def variant_names(text: str) -> list[tuple[str, int]]:
    """Return the names in the value of a `variant:` line, each with its offset in the value."""
    matches = re.finditer(r'[^,;+\s"][^,;+]*', _header_value(text))
    return [(match[0].strip(), match.start()) for match in matches]


def _header_value(text: str) -> str:
    without_comment = text.partition("%")[0]
    return plain_characters(without_comment).strip(PADDING).strip()


def _without_quotes(text: str) -> str:
    """Return a header line as it was typed, if a spreadsheet has put it in quotes."""
    field = _ONE_QUOTED_FIELD.fullmatch(text)
    if field:
        return _field_content(field)
    if _ALL_FIELDS_QUOTED.fullmatch(text):
        return re.sub(_QUOTED, _field_content, text)
    return text


def _field_content(field: re.Match[str]) -> str:
    return field[1].replace('""', '"')


class Sections:
    """The lines of one puzzle, sorted by what they are. The lines of the grid and the layers are not split yet."""

    def __init__(self, lines: list[Line], context: Context) -> None:
        if len(lines) > MOST_LINES:
            raise InputError(TOO_MANY_LINES, context.place(lines[-1]))
        self.context = context
        self.variants: list[tuple[str, Place]] = []
        self.info: list[tuple[str, str]] = []
        self.params: dict[str, str] = {}
        self.header_lines: dict[str, HeaderLine] = {}
        """The first line of each key."""
        self.places: dict[str, Place] = {}
        """Where each parameter has its value, and each layer its name."""
        self.grid: list[Line] = []
        """The rows, and above them perhaps a title, remarks and a size line."""
        self.layers: dict[str, list[Line]] = {}
        self.separator = context.separator
        """The separator of fields, if it is known or a line `sep=` states it."""
        self._repeats: list[_Repeat] = []
        self._current_table = self.grid
        for line in lines:
            self._add(line)

    @property
    def has_grid(self) -> bool:
        return any(line.text.strip() for line in self.grid)

    def join_paths(self, path_names: Collection[str]) -> None:
        """Join the lines of each key that a rule file declares as a path. No other key may have two values."""
        for key, value, place in self._repeats:
            if key in path_names:
                self.params[key] += BETWEEN_PATHS + value
                path_number = len(path_words(self.params[key]))
                self.places[f"{key} {path_number}"] = place
            elif self.params[key] != value:
                raise self._given_twice(key, place)

    def _given_twice(self, key: str, place: Place) -> InputError:
        return InputError(f"{quoted(key)} is given twice; see line {self.places[key].line}.", place)

    def _add(self, line: Line) -> None:
        text = _without_quotes(line.text)
        if text.lstrip().startswith(_SKIPPED_STARTS):
            return
        key_line = KEY_LINE.fullmatch(text)
        if key_line:
            self._add_key_line(Line(line.number, text), key_line)
            return
        separator_line = None if self.grid else _SEPARATOR_LINE.fullmatch(text)
        if separator_line:
            self.separator = separator_line[1]
        else:
            self._add_row(line)

    def _add_row(self, line: Line) -> None:
        row = line.text.partition("%")[0]
        # A line of nothing but tabs is a spreadsheet's row of empty cells.
        if not row.strip() and "\t" not in row:
            return
        error = SPREADSHEET_ERROR.search(row)
        if error:
            reason = f"{error[0]} is a spreadsheet's error, where a cell should be. Mend it there."
            raise InputError(reason, self.context.place(line, error.start() + 1), row)
        self._current_table.append(Line(line.number, row))

    def _add_key_line(self, line: Line, match: re.Match[str]) -> None:
        key = key_name(match[1])
        rest = match[2]
        self.header_lines.setdefault(key, HeaderLine(line, match.start(2)))
        indent = len(rest) - len(rest.lstrip(PADDING))
        place = self.context.place(line, match.start(2) + indent + 1)
        if key in INFO_KEYS:
            self.info.append((key, rest.strip()))
        elif key == "variant":
            for name, offset in variant_names(rest):
                self.variants.append((name, place._replace(column=place.column + offset)))
        else:
            self._add_parameter_or_layer(key, _header_value(rest), place)

    def _add_parameter_or_layer(self, key: str, value: str, place: Place) -> None:
        if value and key in self.params:
            # Whether a key may come again is known only once the rule files are.
            self._repeats.append(_Repeat(key, value, place))
        elif key in self.places:
            raise self._given_twice(key, place)
        elif value:
            self.params[key] = value
            self.places[key] = place
        elif self.has_grid:
            self.layers[key] = []
            self.places[key] = place._replace(column=1)
            self._current_table = self.layers[key]
        else:
            reason = f"{quoted(key)} has no value. A line 'name:' starts a layer, and layers follow the grid."
            raise InputError(reason, place)
