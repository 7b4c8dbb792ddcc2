"""Messages and rules in the page's terms."""

import os
from dataclasses import replace

from ..model.messages import Message, Remedy
from ..model.results import Fault, Report
from ..rules.files.rule_file import ASP_FOLDER
from ..storage.fence import UNSAVED
from .crew import Frame
from .documents import SOURCE

# The others name what only the command line can do.
_REMEDIES = {
    Remedy.SET_PARAMETER: "Give it under Variants, in Set.",
    Remedy.ADD_LAYER: "Choose it under Type, below the grid, and fill it in.",
    Remedy.NAME_VARIANT: "If there is one, add it under Variants, in Set.",
}


def file_name(path: str) -> str:
    return os.sep.join(part for part in path.removeprefix(ASP_FOLDER + os.sep).split(os.sep) if part != UNSAVED)


def worded(message: Message) -> Frame:
    """With the file and line that it is about, if any."""
    place, remedy = message.place, message.remedy and _REMEDIES.get(message.remedy[0])
    place = place._replace(source=file_name(place.source)) if place and place.source != SOURCE else None
    reason = " ".join(filter(None, (message.reason, remedy)))
    return {
        "text": Message(reason, place),
        "reason": reason,
        "file": place and place.source,
        "line": place and place.line,
    }


def in_own_terms(report: Report) -> Report:
    def renamed(faults: tuple[Fault, ...] | None) -> tuple[Fault, ...] | None:
        return faults and tuple(fault._replace(rule=file_name(fault.rule)) for fault in faults)

    return replace(report, faults=renamed(report.faults), conflict_rules=renamed(report.conflict_rules))
