"""Turns clingo's messages into errors that name the place in the rule file, in words that its author knows."""

import re
from collections.abc import Callable, Sequence

from ...model.errors import InputError
from ...model.messages import Place
from ...model.phrases import listed
from ..files.rule_file import RuleFile

Locator = Callable[[int], tuple[RuleFile, int] | None]
"""Takes a line of the text that clingo was given, and returns the file and the line that it came from, if any."""

_LOCATION = r"<string>:(?P<line>\d+):(?P<column>\d+)[-:\d]*"
_MESSAGE = re.compile(rf"{_LOCATION}: \w+: (?P<text>.*)", re.DOTALL)
_NOTE = re.compile(rf"{_LOCATION}: note:")
# A line that ends with one of these finishes a statement, or plainly goes on in the next line.
_PROPER_LINE_ENDS = ".,;-]"


def rule_error(messages: Sequence[str], locate: Locator, culprit: RuleFile | None = None) -> InputError:
    """Return an error for the first of clingo's messages that is one, or else for its last message.

    The `culprit` is the file to blame if the message names no place in a rule file.
    """
    errors = [message for message in messages if ": error: " in message]
    message = errors[0] if errors else messages[-1]
    match = _MESSAGE.match(message)
    origin = locate(int(match["line"])) if match else None
    if match is None or origin is None:
        place = Place(culprit.path) if culprit else None
        return InputError(f"clingo refuses the rules: {_in_one_line(message)}", place)
    file, line = origin
    column = int(match["column"])
    text = match["text"]
    if error := _missing_full_stop(text, file, line, column):
        return error
    text = _NOTE.sub(lambda note: f"{_place_of(note, locate)}:", text)
    return file.source.error_at(_in_plain_words(text), line, column)


def _missing_full_stop(text: str, file: RuleFile, line: int, column: int) -> InputError | None:
    """Return a better error if clingo stumbles at the start of a line because the code above is not finished.

    The mistake is then at the end of the last line that has code on it, however far up that is.
    """
    if not text.startswith(("syntax", "lexer")):
        return None
    lines = file.code.text.split("\n")
    # clingo reports the end of the file on a line after the last.
    is_inside_a_line = line <= len(lines) and lines[line - 1][: column - 1].strip()
    code_above = "\n".join(lines[: line - 1]).rstrip()
    if is_inside_a_line or not code_above or code_above[-1] in _PROPER_LINE_ENDS:
        return None
    if "EOF" in text:
        reason = "syntax error: the last rule has no full stop."
    else:
        reason = f"syntax error: a full stop or a comma seems to be missing here (then comes line {line})."
    return file.source.error(reason, offset=len(code_above))


def _place_of(note: re.Match[str], locate: Locator) -> str:
    origin = locate(int(note["line"]))
    if origin is None:
        return "the puzzle"
    file, line = origin
    return str(Place(file.path, line, int(note["column"])))


def _in_plain_words(text: str) -> str:
    if text.startswith("unsafe variables"):
        names = re.findall(r"'(\w[\w']*)' is unsafe", text) or ["_"]
        return (
            f"unsafe variable {listed(dict.fromkeys(names))}: nothing says which values it ranges over. "
            "It must appear in a positive atom of the body, such as cell(R,C)."
        )
    if text.startswith("operation undefined"):
        term = _in_one_line(text.partition(":")[2])
        return f"{term} cannot be computed (a division by zero, or a string in a sum?), so the rule is skipped there."
    text = _in_one_line(text)
    text = text.replace("lexer error", "syntax error")
    text = text.replace("EOF", "end of file")
    return re.sub("<([A-Z]+)>", _kind_of_token, text)


def _kind_of_token(match: re.Match[str]) -> str:
    """Return a plain word for a kind of token that clingo writes as `<VARIABLE>` or `<IDENTIFIER>`."""
    return match[1].lower().replace("identifier", "name")


def _in_one_line(text: str) -> str:
    return " ".join(text.split())
