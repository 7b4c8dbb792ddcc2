"""The outline of a .TAPA text: its puzzles, and in each the header lines, the grid lines and the layers."""

import re
from collections.abc import Collection, Iterator
from itertools import islice

from ...model.errors import InputError
from ...model.messages import Place, quoted
from ...model.puzzle import INFO_KEYS, key_name
from ...model.tokens import BETWEEN_PATHS, path_words
from .grid_text import plain_forms
from .interface import MOST_LINES, TOO_MANY_LINES, Context, Line, numbered_lines
from .spreadsheets import SPREADSHEET_ERROR

# A spreadsheet pads each line with separators, and quotes a field that holds one.
PADDING = " \t,;\xa0"
_KEY_LINE = re.compile(r"\s*([^\W\d][\w\s-]{0,60}):(.*)")
_QUOTED = r'"((?:[^"]|"")*+)"'
_QUOTED_FIELD = re.compile(rf"{_QUOTED}[\s,;]*")
# Some programs put every field in quotes.
_QUOTED_KEY = re.compile(r'"[^\W\d][\w -]{0,60}:[^"]*"(?:[,;\t](?:"[^"]*"|[-0-9.]*+))++\s*')
_PUZZLE_SEPARATORS = re.compile(rf"((?:^[{PADDING}]*+---[{PADDING}]*+$\n*+)++)", re.MULTILINE)
_SEPARATOR_LINE = re.compile(r"sep=([,;\t])\s*", re.IGNORECASE)


def split_puzzles(text: str) -> Iterator[list[Line]]:
    number = 1
    for position, part in enumerate(_PUZZLE_SEPARATORS.split(text)):
        if position % 2 == 0:
            yield list(islice(numbered_lines(part, number, comment="%"), MOST_LINES + 1))
        number += part.count("\n")


def _value(text: str) -> str:
    return plain_forms(text.partition("%")[0]).strip(PADDING).strip()


def variant_names(text: str) -> list[tuple[str, int]]:
    """Each with its offset in the value."""
    return [(match[0].strip(), match.start()) for match in re.finditer(r'[^,;+\s"][^,;+]*', _value(text))]


def _comments_in(part: str) -> Iterator[str]:
    for line in part.split("\n"):
        match = _KEY_LINE.fullmatch(line)
        if "%" in line and not (match and key_name(match[1]) in INFO_KEYS):
            yield line[line.index("%") :].rstrip()


def _holds_a_puzzle(part: str) -> bool:
    return any(line.text.strip() and line.text.lstrip()[0] != "%" for line in numbered_lines(part, comment="%"))


def comments(text: str) -> list[list[str]]:
    """Those of each puzzle of a text. A part that holds nothing else gives its comments to the next puzzle."""
    found: list[list[str]] = [[]]
    for part in _PUZZLE_SEPARATORS.split(text)[::2]:
        found[-1] += _comments_in(part)
        found += [[]] if _holds_a_puzzle(part) else []
    return [*found[:-2], found[-2] + found[-1]] if len(found) > 1 else found


def puzzle_texts(text: str) -> list[str]:
    """Without the lines that are comments."""
    return [re.sub(r"(?m)^[ \t]*%.*", "", x) for x in _PUZZLE_SEPARATORS.split(text)[::2] if _holds_a_puzzle(x)]


def with_puzzle(text: str, position: int | None, puzzle: str) -> str:
    """The text with one puzzle replaced, below its comments, or else with one more at the end."""
    parts = _PUZZLE_SEPARATORS.split(text)
    places = dict(enumerate((place for place in range(0, len(parts), 2) if _holds_a_puzzle(parts[place])), 1))
    if (place := places.get(position or 0)) is None:
        return text + "\n" * (text[-1:] not in ("", "\n")) + "---\n" * _holds_a_puzzle(parts[-1]) + puzzle
    parts[place] = "".join(f"{comment}\n" for comment in _comments_in(parts[place])) + puzzle
    return "".join(parts)


class Sections:
    def __init__(self, lines: list[Line], context: Context) -> None:
        if len(lines) > MOST_LINES:
            raise InputError(TOO_MANY_LINES, context.place(lines[-1]))
        self.context = context
        self.variants: list[tuple[str, Place]] = []
        self.info: list[tuple[str, str]] = []
        self.params: dict[str, str] = {}
        self.values: dict[str, tuple[Line, int]] = {}
        """Of each parameter: its line, and where in it the colon ends."""
        self.places: dict[str, Place] = {}
        self.grid: list[Line] = []
        self.layers: dict[str, list[Line]] = {}
        self.separator: str | None = None
        self._repeats: list[tuple[str, str, Place]] = []
        self._current = self.grid
        for line in lines:
            self._add(line)

    @property
    def has_grid(self) -> bool:
        return any(line.text.strip() for line in self.grid)

    def join_paths(self, names: Collection[str]) -> None:
        """Only a key that a rule file declares as a path may come again."""
        for key, value, place in self._repeats:
            if key in names:
                self.params[key] += BETWEEN_PATHS + value
                self.places[f"{key} {len(path_words(self.params[key]))}"] = place
            elif self.params[key] != value:
                raise self._given_twice(key, place)

    def _given_twice(self, key: str, place: Place) -> InputError:
        return InputError(f"{quoted(key)} is given twice; see line {self.places[key].line}.", place)

    def _add(self, line: Line) -> None:
        """Comments are skipped, and so is the code fence round a grid that was copied from a chat."""
        field = _QUOTED_FIELD.fullmatch(line.text)
        text = field[1].replace('""', '"') if field else line.text
        if not field and _QUOTED_KEY.fullmatch(text):
            text = re.sub(_QUOTED, lambda part: part[1].replace('""', '"'), text)
        if text.lstrip().startswith(("%", "```")):
            return
        if match := _KEY_LINE.fullmatch(text):
            self.values.setdefault(key_name(match[1]), (line._replace(text=text), match.start(2)))
            indent = len(match[2]) - len(match[2].lstrip(PADDING))
            self._add_key(key_name(match[1]), match[2], self.context.place(line, match.start(2) + indent + 1))
        elif not self.grid and (match := _SEPARATOR_LINE.fullmatch(text)):
            self.separator = match[1]
        elif (row := line.text.partition("%")[0]).strip() or "\t" in row:
            if error := SPREADSHEET_ERROR.search(row):
                reason = f"{error[0]} is a spreadsheet's error, where a cell should be. Mend it there."
                raise InputError(reason, self.context.place(line, error.start() + 1), row)
            self._current.append(Line(line.number, row))

    def _add_key(self, key: str, rest: str, place: Place) -> None:
        if key in INFO_KEYS:
            self.info.append((key, rest.strip()))
            return
        if key == "variant":
            self.variants += [(name, place._replace(column=place.column + at)) for name, at in variant_names(rest)]
            return
        value = _value(rest)
        if value and key in self.params:
            self._repeats.append((key, value, place))
        elif key in self.places:
            raise self._given_twice(key, place)
        elif value:
            self.params[key], self.places[key] = value, place
        elif self.has_grid:
            self._current = self.layers[key] = []
            self.places[key] = place._replace(column=1)
        else:
            reason = f"{quoted(key)} has no value. A line 'name:' starts a layer, and layers follow the grid."
            raise InputError(reason, place)
