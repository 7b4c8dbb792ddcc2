"""clingo's messages, in the terms of the person who wrote the rule."""

import re
from collections.abc import Callable, Sequence

from ...model.errors import InputError
from ...model.messages import Place
from ...model.words import listed
from ..files.rule_file import RuleFile

Locator = Callable[[int], tuple[RuleFile, int] | None]
"""From a line of the text that clingo was given to the file and line that it came from."""

_MESSAGE = re.compile(r"<string>:(\d+):(\d+)[-:\d]*: \w+: (.*)", re.DOTALL)
_FURTHER_PLACE = re.compile(r"<string>:(\d+):(\d+)[-:\d]*: note:")


def rule_error(messages: Sequence[str], locate: Locator, culprit: RuleFile | None = None) -> InputError:
    message = next((message for message in messages if ": error: " in message), messages[-1])
    match = _MESSAGE.match(message)
    origin = match and locate(int(match[1]))
    if not (match and origin):
        return InputError(
            f"clingo refuses the rules: {' '.join(message.split())}", Place(culprit.path) if culprit else None
        )
    (file, line), column, text = origin, int(match[2]), match[3]
    lines = [*file.code.text.split("\n"), *[""] * line]
    before, starts_line = "\n".join(lines[: line - 1]).rstrip(), not lines[line - 1][: column - 1].strip()
    reason = _plain(_FURTHER_PLACE.sub(lambda further: f"{_place(further, locate)}:", text))
    if text.startswith(("syntax", "lexer")) and starts_line and before and before[-1] not in ".,;-]":
        # The slip is at the end of the last line with a rule on it, however far up that is.
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        reason = f"syntax error: a full stop or a comma seems to be missing here (then comes line {origin[1]})."
        reason = "syntax error: the last rule has no full stop." if "EOF" in text else reason
    return InputError(reason, Place(file.path, line, column), file.source.line(line))


def _place(match: re.Match[str], locate: Locator) -> Place | str:
    origin = locate(int(match[1]))
    return Place(origin[0].path, origin[1], int(match[2])) if origin else "the puzzle"


def _plain(text: str) -> str:
    if text.startswith("unsafe variables"):
        names = dict.fromkeys(re.findall(r"'(\w[\w']*)' is unsafe", text)) or ["_"]
        return (
            f"unsafe variable {listed(names)}: nothing says which values it ranges over. "
            "It must appear in a positive atom of the body, such as cell(R,C)."
        )
    if text.startswith("operation undefined"):
        term = " ".join(text.partition(":")[2].split())
        return f"{term} cannot be computed (a division by zero, or a string in a sum?), so the rule is skipped there."
    text = " ".join(text.split()).replace("lexer error", "syntax error").replace("EOF", "end of file")
    return re.sub("<([A-Z]+)>", lambda kind: kind[1].lower().replace("identifier", "name"), text)
