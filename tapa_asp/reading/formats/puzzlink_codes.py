"""The body of a puzz.link URL has a code for each clue. Each genre has its own codes."""

from functools import cache
from itertools import product

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"

_BASE = len(DIGITS)
_UNKNOWN_CLUE = {".": "?"}
_ONE_ITEM_CLUES = {digit: digit for digit in "012345678"} | _UNKNOWN_CLUE
# The codes of two digits start at a0, since a code that starts with 0 to 9 has only that digit.
_FIRST_WITHOUT_PREFIX = int("a0", _BASE)
_FIRST_AFTER_PREFIX = int("10", _BASE)


def _clues_of(symbols: str, items: int) -> list[str]:
    """Return all clues with so many items, in every order."""
    return ["".join(clue) for clue in product(symbols, repeat=items)]


def _numbered(clues: list[str], first: int, prefix: str = "") -> dict[str, str]:
    """Return the clues by their codes. These are two digits in base 36, which count up as far as they reach."""
    clue_by_code = {}
    for number, clue in zip(range(first, _BASE * _BASE), clues, strict=False):
        high, low = divmod(number, _BASE)
        clue_by_code[prefix + DIGITS[high] + DIGITS[low]] = clue
    return clue_by_code


def _tapa_codes() -> dict[str, str]:
    longer = _clues_of("?12345", items=2) + _clues_of("?123", items=3) + _clues_of("?1", items=4)
    return {**_ONE_ITEM_CLUES, "9": "1111", **_numbered(longer, _FIRST_WITHOUT_PREFIX)}


def _loop_codes() -> dict[str, str]:
    return {
        **_ONE_ITEM_CLUES,
        **_numbered(_clues_of("?1234567", items=2), _FIRST_WITHOUT_PREFIX),
        **_numbered(_clues_of("?123456", items=3), _FIRST_AFTER_PREFIX, prefix="+"),
        **_numbered(_clues_of("?12345", items=4), _FIRST_AFTER_PREFIX, prefix="-"),
    }


def _whole_number_codes() -> dict[str, str]:
    one_digit = {f"{number:x}": str(number) for number in range(0x10)}
    two_digits = {f"-{number:x}": str(number) for number in range(0x10, 0x100)}
    return one_digit | two_digits | _UNKNOWN_CLUE


_CODES_BY_GENRE = {"tapa": _tapa_codes, "tapaloop": _loop_codes, "canal": _whole_number_codes}
GENRES = tuple(_CODES_BY_GENRE)
"""The codes of these genres are known."""


@cache
def clue_by_code(genre: str) -> dict[str, str]:
    return _CODES_BY_GENRE[genre]()


@cache
def code_by_clue(genre: str) -> dict[str, str]:
    """Return the code to write for each clue. If a clue has several, it is the first."""
    codes: dict[str, str] = {}
    for code, clue in clue_by_code(genre).items():
        codes.setdefault(clue, code)
    return codes


@cache
def code_lengths(genre: str) -> dict[str, int]:
    """Return the length of a code by its first character."""
    lengths = dict.fromkeys("abcdef", 2)
    for code in clue_by_code(genre):
        lengths[code[0]] = len(code)
    return lengths
