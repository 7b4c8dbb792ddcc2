"""How each kind of token is typed. The regular expressions here are for JavaScript."""

from collections.abc import Sequence

from ..model.clues import BETWEEN_LISTS, Alphabet
from ..model.forms import Form, Piece
from ..model.tokens import Spelling
from .json_values import JsonObject

DIGITS = "1234567890"

# No digit follows a leading 0, so that one typed after it takes its place.
_NUMBER = "(?:0|[1-9][0-9]{0,3})"

# This refuses an item that is just 0, since 0 is a whole clue and never one of its items.
_NOT_ZERO = "(?!0(?![^,|]))"

# A token that no rule file describes is 0, or up to eight characters that do not start with 0.
_ANY_TOKEN = "0|(?!0).{1,8}"


class Keypad(JsonObject, omit_defaults=True):
    """The keys for one kind of token."""

    keys: list[str]
    start: str
    """A regular expression for all that a token may start with. A key that does not fit starts a new token."""
    takes_any_key: bool = False
    about: str = ""
    """The spelling in words."""


def for_clues(alphabet: Alphabet) -> Keypad:
    if alphabet.form:
        keypad = _for_declared_clues(alphabet.form, alphabet.symbols)
    elif alphabet.signs:
        keypad = _for_signed_numbers(alphabet)
    else:
        keypad = _for_run_lengths(alphabet)
    if alphabet.has_two_lists:
        keypad.keys.append(BETWEEN_LISTS)
        keypad.start = f"(?:{keypad.start})(?:{_one_of(BETWEEN_LISTS)}(?:{keypad.start})?)?"
    return Keypad(list(dict.fromkeys(keypad.keys)), keypad.start)


def for_entries(spelling: Spelling | None, usual_keys: Sequence[str]) -> Keypad:
    """Return the keypad of a side or a layer. Without a declared spelling, it shows the usual keys and takes any."""
    if not spelling:
        return Keypad(list(usual_keys), _ANY_TOKEN, takes_any_key=True)
    if spelling.form.is_clue:
        return for_clues(spelling.alphabet)
    return Keypad(list(_keys_of(spelling.form)), _start_of(spelling.form), about=str(spelling))


def only_token(form: Form) -> str:
    """Return the token of a form that allows just one, or else an empty text."""
    is_one_sign = form.ways == ((Piece("sign", form.signs),),)
    return form.signs if is_one_sign else ""


def _for_declared_clues(form: Form, symbols: str) -> Keypad:
    keys = _keys_of(form) + symbols
    item = _start_of(form)
    if symbols:
        item += f"|{_one_of(symbols)}"
    if not form.is_list:
        return Keypad(list(keys), item)
    list_item = f"{_NOT_ZERO}(?:{item})"
    return Keypad([*keys, "0", ","], f"0|{list_item}(?:,{list_item})*,?")


def _for_signed_numbers(alphabet: Alphabet) -> Keypad:
    signs = "".join(usual for _, usual in alphabet.signs)
    return Keypad(list(f"{DIGITS}?{signs}{alphabet.symbols}"), f"[^0-9|]?{_NUMBER}?")


def _for_run_lengths(alphabet: Alphabet) -> Keypad:
    """Return the keypad for classic clues, in which each character is an item."""
    keys = "12345678"
    if "9" in alphabet.symbols:
        keys += "9"
    keys += f"0?{alphabet.symbols}"
    item = "[^|]" if "0" in alphabet.symbols else "[^0|]"
    return Keypad(list(keys), f"0|{item}{{1,{alphabet.most_items}}}")


def _keys_of(form: Form) -> str:
    if form.has_digits:
        return DIGITS + form.signs
    return form.signs


def _one_of(signs: str) -> str:
    """Return a character class. Each sign is escaped by its code point, so that none has a special meaning."""
    escapes = "".join(f"\\u{{{ord(sign):x}}}" for sign in signs)
    return f"[{escapes}]"


def _start_of(form: Form) -> str:
    return "|".join(_start_of_pieces(way) for way in form.ways)


def _start_of_pieces(pieces: Sequence[Piece]) -> str:
    """Return a pattern for the first piece, followed by any number of the others in their order."""
    first, *rest = pieces
    pattern = _pattern_of(first)
    if not rest:
        return pattern
    start_of_rest = _start_of_pieces(rest)
    pattern += f"(?:{start_of_rest})?"
    # The reader supplies a plus sign that is left out.
    if first == Piece("sign", "+"):
        pattern += f"|{start_of_rest}"
    return pattern


def _pattern_of(piece: Piece) -> str:
    if piece.kind == "number":
        return _NUMBER
    if piece.kind == "digit":
        return "[0-9]"
    if piece.kind == "word":
        return f"{_one_of(piece.signs)}+"
    return _one_of(piece.signs)
