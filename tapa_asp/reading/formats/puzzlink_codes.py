"""The codes for clues in the body of a puzz.link URL. Each genre has its own."""

from functools import cache
from itertools import product

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_SINGLE = {digit: digit for digit in "012345678"} | {".": "?"}


def _counted(first: int, sign: str, *spellings: tuple[str, int]) -> dict[str, str]:
    """Two base-36 digits that count up through all clues of so many items."""
    clues = (items for symbols, size in spellings for items in product(symbols, repeat=size))
    numbered = ((number, items) for number, items in enumerate(clues, first) if number < 36 * 36)
    return {sign + DIGITS[number // 36] + DIGITS[number % 36]: "".join(items) for number, items in numbered}


@cache
def clue_by_code(genre: str) -> dict[str, str] | None:
    """None for a genre whose codes are not known."""
    if genre == "tapa":
        return _SINGLE | {"9": "1111"} | _counted(360, "", ("?12345", 2), ("?123", 3), ("?1", 4))
    if genre == "tapaloop":
        longer = _counted(36, "+", ("?123456", 3)) | _counted(36, "-", ("?12345", 4))
        return _SINGLE | _counted(360, "", ("?1234567", 2)) | longer
    if genre == "canal":
        return {f"{number:x}" if number < 16 else f"-{number:x}": str(number) for number in range(256)} | {".": "?"}
    return None


@cache
def code_by_clue(genre: str) -> dict[str, str]:
    return {clue: code for code, clue in reversed((clue_by_code(genre) or {}).items())}


@cache
def code_lengths(genre: str) -> dict[str, int]:
    """By the first character."""
    known = {code[0]: len(code) for code in clue_by_code(genre) or {}}
    return dict.fromkeys("abcdef", 2) | known
