"""The field `p=` of a link unpacks to lines of text. This module says which line holds what."""

import json
import re
from enum import IntEnum
from itertools import accumulate
from typing import Any, NamedTuple, TypedDict

from ....model.errors import InputError
from ....model.messages import Place
from .layers import Layer
from .packing import expand, unpack


class LineNumber(IntEnum):
    """These are the lines that we read or write, counted from 0."""

    HEADER = 0
    MARGINS = 1
    INPUT_MODE = 2
    PROBLEM = 3
    ANSWER = 4
    CELLS = 5
    TAB_MODES = 6
    CHECK_SETTINGS = 7
    CHECK_SETTINGS_IN_CLONE = 8
    """A clone or an auto-save of a solve has the timer in the line before."""
    VERSION = 10
    CUSTOM_COLOURS_ON = 13
    PROBLEM_COLOURS = 14
    ANSWER_COLOURS = 15
    CHECK_ALTERNATIVES = 16
    TAGS = 17
    OWN = 19
    """Penpa+ does not read this line, and drops it when it shares the puzzle again."""


class HeaderField(IntEnum):
    """These are the fields of the first line that we read, counted from 0."""

    GRID_KIND = 0
    NX = 1
    NY = 2
    ANGLE = 4
    MIRROR_ACROSS = 5
    MIRROR_DOWN = 6
    TITLE = 15
    AUTHOR = 16
    SOURCE = 17
    RULES = 18
    EDGE_SWITCH = 19
    HAS_ALTERNATIVES = 20
    BACKGROUND = 21


class OwnLine(TypedDict, total=False):
    """Our own line has what Penpa+ has no exact place for."""

    info: dict[str, str]
    params: dict[str, str]
    frame: list[int]
    """These are the points of two opposite corners of the grid, which may be holes."""
    marks: dict[str, bool]
    layers: dict[str, list[tuple[int, int, str]]]
    """A link without a record may have its layers here."""


class View(NamedTuple):
    """This says how the screen shows the board."""

    angle: str = "0"
    is_mirrored_across: bool = False
    is_mirrored_down: bool = False


OWN_TAB_MODES = '["Surface","Composite"]'
"""Our links let the Tab key switch between these modes."""


class Contents:
    """This is a link taken apart. A damaged line raises an error such as ValueError only when it is asked for."""

    def __init__(self, link: str, place: Place) -> None:
        self._place = place
        fields = dict(re.findall(r"(?:^|[#?&])([a-z])=([^&#]*)", link))
        self.packed_check: str = fields.get("a", "")
        self.has_replay = "r" in fields
        text = expand(unpack(fields.get("p", ""), place))
        self._lines = text.split("\n", LineNumber.OWN + 1)
        self._header = _header_fields(self._lines[LineNumber.HEADER])

    def field(self, field: HeaderField) -> str:
        """Return a field of the header, or an empty text if the header ends before it."""
        if field < len(self._header):
            return self._header[field]
        return ""

    @property
    def size(self) -> tuple[int, int]:
        """Return the two sizes that Penpa+ calls nx and ny."""
        return int(self.field(HeaderField.NX)), int(self.field(HeaderField.NY))

    @property
    def view(self) -> View:
        return View(
            self.field(HeaderField.ANGLE),
            is_mirrored_across=self.field(HeaderField.MIRROR_ACROSS) == "-1",
            is_mirrored_down=self.field(HeaderField.MIRROR_DOWN) == "-1",
        )

    @property
    def is_as_we_wrote_it(self) -> bool:
        """Tell whether this is a link of ours that has not been through Penpa+, which writes a longer header."""
        return len(self._header) <= HeaderField.EDGE_SWITCH and self._line(LineNumber.TAB_MODES) == OWN_TAB_MODES

    @property
    def has_background_image(self) -> bool:
        """Tell whether the header names an image. Older links have no such field, or something else there."""
        try:
            return bool(json.loads(unpack(self.field(HeaderField.BACKGROUND), self._place)).get("url"))
        except (InputError, ValueError, AttributeError):
            return False

    def problem_layer(self) -> Layer:
        layer: Layer = json.loads(self._line(LineNumber.PROBLEM))
        return layer

    def answer_layer(self) -> Layer:
        layer: Layer = json.loads(self._line(LineNumber.ANSWER) or "{}")
        return layer

    def custom_colours(self, line: LineNumber) -> Layer:
        """Return the custom colours in this line, under the keys of their layer, unless they are switched off."""
        if self._line(LineNumber.CUSTOM_COLOURS_ON) not in ("1", '"true"'):
            return {}
        return self._object(line)

    def cell_points(self) -> list[int]:
        """Return the points of the board's cells. The link has the first one, and then the differences."""
        return list(accumulate(json.loads(self._line(LineNumber.CELLS))))

    def tags(self) -> list[str]:
        return [str(tag) for tag in json.loads(self._line(LineNumber.TAGS) or "[]")]

    def own_line(self) -> OwnLine:
        own: OwnLine = json.loads(self._line(LineNumber.OWN) or "{}")
        return own

    def check_settings(self) -> list[str]:
        """Return what the answer check must compare, such as `surface`. The default check names nothing."""
        settings = self._object(LineNumber.CHECK_SETTINGS) or self._object(LineNumber.CHECK_SETTINGS_IN_CLONE)
        return [key.removeprefix("sol_") for key, is_on in settings.items() if is_on]

    def check_alternatives(self) -> list[str]:
        """Return the kinds of answer of which the check accepts any one, in the order of its lists."""
        settings = self._object(LineNumber.CHECK_ALTERNATIVES)
        return [key.removeprefix("sol_or_") for key, is_on in settings.items() if is_on]

    def player_tool(self) -> str:
        """Return the tool that a player starts with, such as `surface`, or `lineox` among the composite ones."""
        modes = self._object(LineNumber.INPUT_MODE).get("pu_a")
        if modes:
            tool = modes.get("edit_mode", "")
            settings = modes.get(tool)
        else:
            # A link to solve has the grid's style, the tool and its settings, with a tilde between them.
            parts = self._line(LineNumber.INPUT_MODE).split("~")
            if len(parts) != 3:
                return ""
            tool = parts[1].strip('"')
            settings = json.loads(parts[2]) if tool == "combi" else None
        if tool == "combi" and settings:
            return str(settings[0])
        return str(tool)

    def _line(self, number: LineNumber) -> str:
        """Return a line, or an empty text if the link ends before it, as those of older versions do."""
        if number < len(self._lines):
            return self._lines[number]
        return ""

    def _object(self, number: LineNumber) -> dict[str, Any]:
        """Return the JSON object in a line. Penpa+ writes a placeholder where it has none, which counts as empty."""
        text = self._line(number)
        if not text.startswith("{"):
            return {}
        found: dict[str, Any] = json.loads(text)
        return found


def _header_fields(line: str) -> list[str]:
    """Split the header at its commas, except those of the source, which Penpa+ does not escape."""
    fields = line.split(",")
    for position in range(HeaderField.EDGE_SWITCH + 1, len(fields) - 1):
        if fields[position] in ("ON", "OFF") and fields[position + 1] in ("true", "false"):
            rules = position - 1
            source = ",".join(fields[HeaderField.SOURCE : rules])
            return [*fields[: HeaderField.SOURCE], source, *fields[rules:]]
    return fields
