"""A text after --where, read as the body of one rule and as nothing else."""

import re
from functools import lru_cache

from ...model.errors import InputError
from ...model.messages import Place
from ..files.rule_file import RuleFile
from ..syntax.outline import Outline
from ..syntax.trees import check_safety

HOLDS = ("_where", 1)
"""Of the number of a condition, from 0."""
_OPTION = "--where"
_LONGEST = 10_000


@lru_cache(maxsize=64)
def condition(number: int, text: str) -> Outline:
    body = text.strip().removesuffix(".")

    def refusal(reason: str) -> InputError:
        return InputError(f"{reason} Expected a rule body, such as black(1,1), white(2,2)", Place(_OPTION, 0), text)

    if not body or len(body) > _LONGEST:
        raise refusal(f"it is longer than the limit of {_LONGEST:,} characters." if body else "it is empty.")
    file = RuleFile(_OPTION, None, f"{HOLDS[0]}({number}) :-\n{body}\n.")
    try:
        has_directive = file.code.includes or file.code.generate_parts
        found = Outline(file)
        check_safety(file)
    except InputError as error:
        place, reason = error.place or Place(_OPTION), re.sub(", expecting .*", ".", error.reason)
        is_at_end = "full stop" in reason or place.line > body.count("\n") + 2
        at = f"at character {place.column}, " * (place.line == 2)
        raise refusal("syntax error: it ends too soon." if is_at_end else f"{at}{reason.rstrip('.')}.") from None
    if has_directive or len(found.statements) > 1:
        raise refusal("it holds more than a rule body.")
    if not found.statements[0].tree.body:
        raise refusal("it is empty.")
    return found
