"""How a kind of token is typed: its keys, and a regular expression for all that a token may start with."""

from collections.abc import Sequence

from ..model.clues import BETWEEN_LISTS, Alphabet
from ..model.forms import Form, Piece
from ..model.tokens import Spelling
from .crew import Frame

_DIGITS = "1234567890"
# No digit follows a leading 0, so that one typed after it takes its place.
_NUMBER = "(?:0|[1-9][0-9]{0,3})"
_NOT_ZERO = "(?!0(?![^,|]))"


def for_clues(alphabet: Alphabet) -> Frame:
    if form := alphabet.form:
        keys = _keys(form) + alphabet.symbols + "0," * form.is_list
        item = _start(form) + (f"|{_one_of(alphabet.symbols)}" if alphabet.symbols else "")
        start = f"0|{_NOT_ZERO}(?:{item})(?:,{_NOT_ZERO}(?:{item}))*,?" if form.is_list else item
    elif alphabet.signs:
        keys = f"{_DIGITS}?{''.join(usual for _, usual in alphabet.signs)}{alphabet.symbols}"
        start = f"[^0-9|]?{_NUMBER}?"
    else:
        keys = f"12345678{'9' * ('9' in alphabet.symbols)}0?{alphabet.symbols}"
        start = f"0|[^{'0' * ('0' not in alphabet.symbols)}|]{{1,{alphabet.most_items}}}"
    if alphabet.has_two_lists:
        keys, start = keys + BETWEEN_LISTS, f"(?:{start})(?:{_one_of(BETWEEN_LISTS)}(?:{start})?)?"
    return {"keys": list(dict.fromkeys(keys)), "start": start}


def for_entries(spelling: Spelling | None, usual: Sequence[str]) -> Frame:
    """Of a side or a layer. Without a form it takes any key."""
    if not spelling:
        return {"keys": list(usual), "start": "0|(?!0).{1,8}", "takesAnyKey": True}
    if spelling.form.is_clue:
        return for_clues(spelling.alphabet)
    return {"keys": list(_keys(spelling.form)), "start": _start(spelling.form), "about": str(spelling)}


def only_token(form: Form) -> str:
    """Of a form that allows just one."""
    return form.signs if form.ways == ((Piece("sign", form.signs),),) else ""


def _keys(form: Form) -> str:
    return _DIGITS * form.has_digits + form.signs


def _one_of(signs: str) -> str:
    return "[" + "".join(f"\\u{{{ord(sign):x}}}" for sign in signs) + "]"


def _start(form: Form) -> str:
    return "|".join(map(_start_of_way, form.ways))


def _start_of_way(way: Sequence[Piece]) -> str:
    first, one = way[0], _one_of(way[0].signs)
    pattern = {"number": _NUMBER, "digit": "[0-9]", "word": f"{one}+"}.get(first.kind, one)
    if not way[1:]:
        return pattern
    # The reader supplies a plus sign that is left out.
    return f"{pattern}(?:{_start_of_way(way[1:])})?" + f"|{_start_of_way(way[1:])}" * (first == Piece("sign", "+"))
