"""How a token is written, as a rule file declares it: `number:number`, or `list of word of A-Z`."""

import re
from functools import cache
from typing import NamedTuple

from .words import listed

Part = int | str

_PIECE = r"(letter|word) of (\S+)|(number|digit|clue)|and\b|(\S)"
_RANGE = r"(.)-(.)"
_LONGEST_TOKEN = 60
# What people and word processors put in place of a sign.
_ALIKE = {"×": "*x", "x": "*", "X": "*", "х": "x*", "*": "x", "÷": "/", "−": "-", "★": "*", "☆": "*"}


class Piece(NamedTuple):
    kind: str
    """`number`, `digit`, `letter`, `word`, `clue` or `sign`."""
    signs: str = ""

    @property
    def pattern(self) -> str:
        one = f"[{re.escape(self.signs)}]"
        return {"number": "[0-9]{1,4}+", "digit": "[0-9]", "word": f"{one}++"}.get(self.kind, one)

    def __str__(self) -> str:
        if self.kind in ("letter", "word"):
            return f"a {self.kind} of {'A to Z' if len(self.signs) == 26 and self.signs[0] == 'A' else self.signs}"
        return self.signs or f"a {self.kind}"


class Form(NamedTuple):
    ways: tuple[tuple[Piece, ...], ...]
    is_list: bool = False

    @classmethod
    def declared(cls, text: str) -> "Form | None":
        """None if the text declares no form."""
        ways = tuple(map(_pieces, text.removeprefix("list of ").split(" or ")))
        pieces = [piece for way in ways for piece in way]
        signs = "".join(piece.signs for piece in pieces)
        has_stray_word = re.search(
            r"[^\W\d_]{2}", re.sub(r"list of|\w+ of \S+|number|digit|clue|\b(or|and)\b", " ", text)
        )
        if not all(ways) or has_stray_word or not signs.isprintable() or set(signs) & set('.,;%#()"\\'):
            return None
        return None if Piece("clue") in pieces and len(pieces) > 1 else cls(ways, text.startswith("list of "))

    @property
    def is_clue(self) -> bool:
        """Then the alphabet of the clues reads it."""
        return self.ways[0][0].kind == "clue"

    @property
    def signs(self) -> str:
        return "".join(dict.fromkeys(sign for way in self.ways for piece in way for sign in piece.signs))

    @property
    def has_digits(self) -> bool:
        return any(piece.kind in ("number", "digit") for way in self.ways for piece in way)

    def read(self, text: str) -> str | None:
        """One token in its normal spelling, or None if it has not this form."""
        if len(text) > _LONGEST_TOKEN or re.search(r"[0-9]\s+[0-9]", text):
            return None
        signs, text = self.signs, "".join(text.split())
        text = "".join(next((x for x in (c, c.swapcase(), *_ALIKE.get(c, "")) if x in signs), c) for c in text)
        return "".join(map(str, parts_of(text))) if _pattern(self).fullmatch(text) else None

    def __str__(self) -> str:
        return listed((" and then ".join(map(str, way)) for way in self.ways), joiner="or")


def parts_of(token: str) -> list[Part]:
    """Its numbers, and each other character."""
    return [as_number(part) for part in re.findall("[0-9]+|.", token)]


def as_number(text: str) -> Part:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else text


def _pieces(text: str) -> tuple[Piece, ...]:
    found = ((kind or bare, letters or sign) for kind, letters, bare, sign in re.findall(_PIECE, text))
    return tuple(Piece(kind or "sign", re.sub(_RANGE, _spelt_out, signs)) for kind, signs in found if kind or signs)


def _spelt_out(match: re.Match[str]) -> str:
    return "".join(map(chr, range(ord(match[1]), ord(match[2]) + 1)[:100])) or match[0]


@cache
def _pattern(form: Form) -> re.Pattern[str]:
    return re.compile("|".join("".join(piece.pattern for piece in way) for way in form.ways))
