"""A text after --where, read as the body of one rule and as nothing else."""

import re
from functools import lru_cache

from ...model.errors import InputError
from ...model.messages import Place
from ..files.rule_file import RuleFile
from ..syntax.parsed_file import ParsedFile
from ..syntax.trees import check_safety

HOLDS = ("_where", 1)
"""_where(N) holds if the condition with that number does. They count from 0."""

_OPTION = "--where"
_MOST_CHARACTERS = 10_000
# The head has a line of its own, so that a column of clingo's is a column of the user's text.
_FIRST_LINE_OF_THE_BODY = 2


@lru_cache(maxsize=64)
def condition(number: int, text: str) -> ParsedFile:
    """Return the rule `_where(number) :- text.` as a parsed file."""
    body = text.strip().removesuffix(".")
    if not body:
        raise _refusal(text, "it is empty.")
    if len(body) > _MOST_CHARACTERS:
        raise _refusal(text, f"it is longer than the limit of {_MOST_CHARACTERS:,} characters.")
    file = RuleFile(_OPTION, None, f"{HOLDS[0]}({number}) :-\n{body}\n.")
    try:
        has_directive = file.code.includes or file.code.parts
        parsed = ParsedFile(file)
        check_safety(file)
    except InputError as error:
        raise _refusal(text, _reworded(error, body)) from None
    if has_directive or len(parsed.statements) > 1:
        raise _refusal(text, "it holds more than a rule body.")
    if not parsed.statements[0].tree.body:
        raise _refusal(text, "it is empty.")
    return parsed


def _reworded(error: InputError, body: str) -> str:
    """Word an error of the whole rule as one of its body, which is all that the user wrote."""
    place = error.place or Place(_OPTION)
    reason = re.sub(", expecting .*", ".", error.reason).rstrip(".")
    if "full stop" in reason or place.line > _FIRST_LINE_OF_THE_BODY + body.count("\n"):
        return "syntax error: it ends too soon."
    if place.line == _FIRST_LINE_OF_THE_BODY:
        return f"at character {place.column}, {reason}."
    return f"{reason}."


def _refusal(text: str, reason: str) -> InputError:
    return InputError(f"{reason} Expected a rule body, such as black(1,1), white(2,2)", Place(_OPTION, 0), text)
