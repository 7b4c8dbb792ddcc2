"""The tokens of sides, layers and parameters whose form a rule file declares, and paths of cells."""

import re
from typing import NamedTuple

from .board import Cell
from .clues import Alphabet
from .forms import Form, Part, as_number, parts_of

BETWEEN_PATHS = "; "
_CELL_NAME = r"[rR]([0-9]{1,4})[cC]([0-9]{1,4})"


class Spelling(NamedTuple):
    form: Form
    alphabet: Alphabet

    def read(self, text: str) -> str | None:
        return (self.alphabet if self.form.is_clue else self.form).read(text)

    def words(self, text: str) -> list[str]:
        """The tokens of a parameter, as typed."""
        if not self.form.is_list:
            # Commas may stand between the letters of a word, as spaces may.
            return [text.replace(",", "") if re.fullmatch(r"[^\W\d_](, ?[^\W\d_])+", text) else text]
        word = r"[^\s;]+" if self.form.is_clue and self.alphabet.form else r"[^\s,;]+"
        words = re.findall(rf"\([^()]{{1,40}}\)|{word}", text)
        # Letters need no space between them.
        return [x for word in words for x in (word if word.isalpha() and not self.read(word) else [word])]

    def value(self, token: str) -> Part:
        """For rule files. The clue 12 is no number."""
        return token if self.form.is_clue else as_number(token)

    def parts(self, token: str) -> list[Part]:
        return self.alphabet.items(token) if self.form.is_clue else parts_of(token)

    def __str__(self) -> str:
        return "a clue" if self.form.is_clue else str(self.form)


def path_words(text: str) -> list[list[str]]:
    """A parameter holds all paths of one name."""
    return [re.findall(r'[^\s,;>→"-]+', line) for line in text.split(BETWEEN_PATHS) if line.strip()]


def cell_called(name: str) -> Cell | None:
    return (int(match[1]), int(match[2])) if (match := re.fullmatch(_CELL_NAME, name)) else None
