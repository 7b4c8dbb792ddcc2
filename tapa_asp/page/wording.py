"""Messages and rules in a setter's terms: no flag, no internal name, and each file as its user knows it."""

import os
import re

from ..model.board import cell_name
from ..model.messages import Message, Place, Remedy
from ..model.reports import Fault
from ..model.words import listed
from ..rules.files.rule_file import ASP_FOLDER
from .crew import Frame
from .puzzle_data import SOURCE
from .unsaved_rules import without_copies

PASTED = "the text"
_SEE_THE_COSTS = "Costly lines, under Rules, names the statement."
# These stand in for a file where a puzzle has none.
_NO_FILES = (SOURCE, "compare")
# The others name what only the command line can do.
_REMEDIES = {
    Remedy.SET_PARAMETER: "Give it under Variants, in Set.",
    Remedy.ADD_LAYER: "Choose it under Type, below the grid, and fill it in.",
    Remedy.NAME_VARIANT: "If there is one, add it under Variants, in Set.",
    Remedy.GIVE_BOARD: "Open a puzzle that has it, and choose On: this puzzle's board.",
    Remedy.RAISE_MEMORY: _SEE_THE_COSTS,
}
_ADVICE_ON_FLAGS = re.compile(r" To [a-z ]+, use --[a-z-]+\.$")
_ADVICE_ON_PROFILE = re.compile(r"`tapa profile`[^.]*\.")


def file_name(path: str) -> str:
    return without_copies(path).removeprefix(ASP_FOLDER + os.sep).replace(os.sep, "/")


def is_at_a_limit(message: Message) -> bool:
    return bool(message.remedy and message.remedy[0] is Remedy.RAISE_MEMORY)


def worded(message: Message) -> Frame:
    """With the file and line that it is about, if any."""
    remedy = message.remedy and _REMEDIES.get(message.remedy[0])
    reason = _ADVICE_ON_PROFILE.sub(_SEE_THE_COSTS, _ADVICE_ON_FLAGS.sub("", message.reason))
    reason = without_copies(" ".join(filter(None, (reason, remedy))))
    own = message.place if message.place and message.place.source not in _NO_FILES else None
    place = own or (message.cause and message.cause.place)
    return {
        "isAboutTheGrid": bool(message.place) and not (own or is_at_a_limit(message)),
        "text": f"{_where(own)}: {reason}" if own else reason,
        "reason": reason,
        "file": file_name(place.source) if place else None,
        "line": place.line if place else None,
    }


def _where(place: Place) -> str:
    name = "" if place.source == PASTED else str(Place(file_name(place.source), 0))
    line = f"line {place.line}" if place.line else ""
    column = f"column {place.column}" if line and place.column > 1 else ""
    return ", ".join(filter(None, (name, line, column))) or PASTED


def fault_line(fault: Fault) -> str:
    """A rule is quoted in its own words. Only a user's rule is named too, by its place."""
    where = listed(map(cell_name, fault.cells))
    place = re.fullmatch(r"(.*):([0-9]+)", fault.rule)
    source = f" ({_where(Place(place[1], int(place[2])))})" if place else ""
    return f"{without_copies(fault.description)}{source}" + (f" At {where}." if where else "")
