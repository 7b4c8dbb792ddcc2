"""The form of a token is how it is written. A rule file declares it, as in `number:number` or `list of word of A-Z`."""

import re
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from .phrases import listed

TokenPart = int | str
"""A number in a token, or one of its other characters."""

PieceKind = Literal["number", "digit", "letter", "word", "clue", "sign"]

_LIST_OF = "list of "
_PIECE = r"(letter|word) of (\S+)|(number|digit|clue)|and\b|(\S)"
_KEYWORD = r"^list of |\b(letter|word) of \S+|number|digit|clue|\b(or|and)\b"
_TWO_LETTERS = r"[^\W\d_]{2}"
_PLURAL = r"(number|digit|clue)s\b"
_RANGE = r"(.)-(.)"
_LONGEST_RANGE = 100
_LONGEST_TOKEN = 60
# A longer number may not fit into clingo's 32 bits.
_MOST_DIGITS = 9
# These have a meaning of their own in a .TAPA file or in ASP.
_NOT_SIGNS = set('.,;%#()"\\')
# People and word processors type these characters when they mean one of the signs on the right.
_LOOK_ALIKES = {"×": "*x", "x": "*", "X": "*", "х": "x*", "*": "x", "÷": "/", "−": "-", "★": "*", "☆": "*"}


class Piece(NamedTuple):
    """One piece of a token. The form `number:number` has three: a number, a sign and a number."""

    kind: PieceKind
    signs: str = ""
    """The characters that a letter, a word or a sign may consist of."""

    @property
    def pattern(self) -> str:
        """A regular expression for the piece."""
        if self.kind == "number":
            return "[0-9]{1,4}+"
        if self.kind == "digit":
            return "[0-9]"
        one_character = f"[{re.escape(self.signs)}]"
        if self.kind == "word":
            return f"{one_character}++"
        return one_character

    def __str__(self) -> str:
        if self.kind in ("letter", "word"):
            is_whole_alphabet = len(self.signs) == 26 and self.signs[0] == "A"
            letters = "A to Z" if is_whole_alphabet else self.signs
            return f"a {self.kind} of {letters}"
        return self.signs or f"a {self.kind}"


class Form(NamedTuple):
    """The ways in which a token may be written."""

    ways: tuple[tuple[Piece, ...], ...]
    """The alternatives, between which the declaration has `or`. Each is a sequence of pieces."""
    is_list: bool = False
    """Whether several tokens may stand together."""

    @classmethod
    def declared(cls, text: str) -> "Form | None":
        """Read a declaration. Return None if it is not a valid one."""
        ways = tuple(_pieces_of(way) for way in text.removeprefix(_LIST_OF).split(" or "))
        if not all(ways) or _has_unknown_word(text) or any(map(_runs_together, ways)):
            return None
        form = cls(ways, is_list=text.startswith(_LIST_OF))
        if not form.signs.isprintable() or not _NOT_SIGNS.isdisjoint(form.signs):
            return None
        # A clue can only be a whole token.
        if Piece("clue") in form._pieces and len(form._pieces) > 1:
            return None
        return form

    @property
    def _pieces(self) -> list[Piece]:
        return [piece for way in self.ways for piece in way]

    @property
    def is_clue(self) -> bool:
        """Whether the token is a clue. Then the puzzle's `Alphabet` reads it, in place of `read`."""
        return self.ways[0][0].kind == "clue"

    @property
    def signs(self) -> str:
        """The characters that its letters, words and signs may consist of, each once."""
        characters = "".join([piece.signs for piece in self._pieces])
        return "".join(dict.fromkeys(characters))

    @property
    def has_digits(self) -> bool:
        return any(piece.kind in ("number", "digit") for piece in self._pieces)

    def read(self, text: str) -> str | None:
        """Return one token in its normal spelling, or None if the text does not have this form."""
        # Spaces are dropped, which must not join two numbers into one.
        if len(text) > _LONGEST_TOKEN or re.search(r"[0-9]\s+[0-9]", text):
            return None
        signs = self.signs
        token = "".join([_sign_meant_by(character, signs) for character in text if not character.isspace()])
        if not _pattern_of(self).fullmatch(token):
            return None
        # This drops the leading zeros of numbers.
        return "".join(map(str, parts_of(token)))

    def __str__(self) -> str:
        ways = [" and then ".join(map(str, way)) for way in self.ways]
        return listed(ways, joiner="or")


def parts_of(token: str) -> list[TokenPart]:
    """Split a token into its numbers and its other characters."""
    return [as_number(part) for part in re.findall("[0-9]+|.", token)]


def as_number(text: str) -> TokenPart:
    """Return the number that the text stands for, or else the text."""
    if text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS:
        return int(text)
    return text


def spelt_out(first: str, last: str) -> str:
    """Return the characters from the first to the last, as `A-E` stands for ABCDE."""
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


def _has_unknown_word(declaration: str) -> bool:
    """Tell whether it has a word such as `nubmer` or `numbers`, whose letters would be taken for signs."""
    without_keywords = re.sub(_KEYWORD, " ", declaration)
    return bool(re.search(_TWO_LETTERS, without_keywords) or re.search(_PLURAL, declaration))


def _runs_together(way: tuple[Piece, ...]) -> bool:
    """Tell whether a number or a word would swallow the piece after it, so that no token can have this form."""
    for piece, following in pairwise(way):
        if piece.kind == "number" and following.kind in ("number", "digit"):
            return True
        if piece.kind == "word" and following.signs and set(following.signs) <= set(piece.signs):
            return True
    return False


def _pieces_of(way: str) -> tuple[Piece, ...]:
    pieces = []
    # The word `and` matches with no group, since it only stands between two pieces.
    for letter_or_word, letters, other_kind, sign in re.findall(_PIECE, way):
        if letter_or_word:
            pieces.append(Piece(letter_or_word, re.sub(_RANGE, _letters_of_range, letters)))
        elif other_kind:
            pieces.append(Piece(other_kind))
        elif sign:
            pieces.append(Piece("sign", sign))
    return tuple(pieces)


def _letters_of_range(match: re.Match[str]) -> str:
    """Spell out a range. One that descends is left as its three characters."""
    letters = spelt_out(match[1], match[2])
    return letters[:_LONGEST_RANGE] or match[0]


def _sign_meant_by(character: str, signs: str) -> str:
    """Return the one of the signs that the character stands for, or else the character."""
    for candidate in (character, character.swapcase(), *_LOOK_ALIKES.get(character, "")):
        if candidate in signs:
            return candidate
    return character


@cache
def _pattern_of(form: Form) -> re.Pattern[str]:
    alternatives = []
    for way in form.ways:
        alternatives.append("".join(piece.pattern for piece in way))
    return re.compile("|".join(alternatives))
