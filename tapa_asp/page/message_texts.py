"""Messages in the words of the page: with no flag of the command line, and with each file as its user knows it."""

import os
import re

from ..model.board import cell_name
from ..model.errors import TapaError
from ..model.messages import Message, Place, Remedy
from ..model.phrases import listed
from ..model.reports import Fault
from ..rules.files.rule_file import ASP_FOLDER
from .puzzle_data import SOURCE
from .replies import Failure, Remark
from .unsaved_rules import without_copies

PASTED = "the text"
"""The name of a pasted puzzle's source."""

# These names stand in for a file where a puzzle has none.
_NO_FILES = (SOURCE, "compare")

_SEE_THE_COSTS = "To find the statement, press Costly lines under Rules."

# A remedy that is missing here names what only the command line can do.
_REMEDIES = {
    Remedy.SET_PARAMETER: "Give it under Variants, in Set.",
    Remedy.ADD_LAYER: "Choose it under Type, below the grid, and fill it in.",
    Remedy.NAME_VARIANT: "If there is one, add it under Variants, in Set.",
    Remedy.GIVE_BOARD: "Open a puzzle that has it, and choose On: this puzzle's board.",
    Remedy.RAISE_MEMORY: _SEE_THE_COSTS,
    Remedy.FIND_STATEMENT: _SEE_THE_COSTS,
}


def file_name(path: str) -> str:
    """Return the name that the user knows a file by, even if it is a shipped file or the copy of an unsaved one."""
    return without_copies(path).removeprefix(ASP_FOLDER + os.sep).replace(os.sep, "/")


def is_at_a_limit(message: Message) -> bool:
    """Say whether the message is about a job that ran out of memory, or of time to ground."""
    return message.remedy is not None and message.remedy[0] is Remedy.RAISE_MEMORY


def remark_of(message: Message) -> Remark:
    """Word a message for the page, with the file and line that it is about, if any."""
    reason = _reason_with_remedy(message)
    remark = Remark(is_about_the_grid=False, text=reason, reason=reason, file=None, line=None)
    place: Place | None
    if message.place and message.place.source not in _NO_FILES:
        place = message.place
        remark.text = f"{_place_in_words(place)}: {reason}"
    else:
        place = message.cause.place if message.cause else None
        remark.is_about_the_grid = message.place is not None and not is_at_a_limit(message)
    if place:
        remark.file = file_name(place.source)
        remark.line = place.line
    return remark


def text_of(message: Message) -> str:
    """Word a message for the page, as one text."""
    return remark_of(message).text


def failure_of(error: TapaError) -> Failure:
    remark = remark_of(error.message)
    remark.is_error = True
    return Failure(remark)


def fault_line(fault: Fault) -> str:
    """Quote a broken rule in its own words, with the cells where it is broken. A user's rule also gets its place."""
    line = without_copies(fault.description)
    file_and_line = re.fullmatch(r"(.*):([0-9]+)", fault.rule)
    if file_and_line:
        place = Place(file_and_line[1], int(file_and_line[2]))
        line += f" ({_place_in_words(place)})"
    if fault.cells:
        line += f" At {listed(map(cell_name, fault.cells))}."
    return line


def _reason_with_remedy(message: Message) -> str:
    reason = message.reason
    if message.remedy and message.remedy[0] in _REMEDIES:
        reason += f" {_REMEDIES[message.remedy[0]]}"
    return without_copies(reason)


def _place_in_words(place: Place) -> str:
    """Return a text such as "mine.lp, line 3, column 7"."""
    words = []
    if place.source and place.source != PASTED:
        # A place without a line prints as its name, and shortens a long link.
        words.append(str(Place(file_name(place.source), line=0)))
    if place.line:
        words.append(f"line {place.line}")
        if place.column > 1:
            words.append(f"column {place.column}")
    return ", ".join(words) or PASTED
