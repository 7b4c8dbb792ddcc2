"""Reads the tokens of sides, layers and parameters whose form a rule file declares, and reads paths of cells."""

import re
from typing import NamedTuple

from .board import Cell
from .clues import Alphabet
from .forms import Form, TokenPart, as_number, parts_of

BETWEEN_PATHS = "; "
_CELL_NAME = r"[rR](?P<row>[0-9]{1,4})[cC](?P<col>[0-9]{1,4})"
_WORD_OF_A_PATH = r'[^\s,;>→"-]+'
_LETTERS_WITH_COMMAS = r"[^\W\d_](, ?[^\W\d_])+"
_IN_BRACKETS = r"\([^()]{1,40}\)"


class Spelling(NamedTuple):
    """How the tokens of one side, layer or parameter are written."""

    form: Form
    alphabet: Alphabet
    """This reads the tokens if the form says that they are clues."""

    def read(self, text: str) -> str | None:
        """Return one token in its normal spelling, or None if the text is not one."""
        if self.form.is_clue:
            return self.alphabet.read(text)
        return self.form.read(text)

    def words(self, text: str) -> list[str]:
        """Split the value of a parameter into its tokens, as they were typed."""
        if self.form.is_list:
            return self._words_of_list(text)
        # Commas may stand between the letters of a word, as spaces may.
        if re.fullmatch(_LETTERS_WITH_COMMAS, text):
            return [text.replace(",", "")]
        return [text]

    def _words_of_list(self, text: str) -> list[str]:
        commas_are_inside_tokens = self.form.is_clue and self.alphabet.form
        plain_word = r"[^\s;]+" if commas_are_inside_tokens else r"[^\s,;]+"
        words: list[str] = []
        for word in re.findall(f"{_IN_BRACKETS}|{plain_word}", text):
            if word.isalpha() and not self.read(word):
                # Tokens that are single letters need no space between them.
                words += list(word)
            else:
                words.append(word)
        return words

    def value(self, token: str) -> TokenPart:
        """Return the token as rule files see it. A clue stays a text, since the clue 12 is not the number twelve."""
        return token if self.form.is_clue else as_number(token)

    def parts(self, token: str) -> list[TokenPart]:
        """Return the items of a clue, or the numbers and other characters of any other token."""
        return self.alphabet.items(token) if self.form.is_clue else parts_of(token)

    def __str__(self) -> str:
        return "a clue" if self.form.is_clue else str(self.form)


def path_words(text: str) -> list[list[str]]:
    """Split the value of a parameter into its paths, and each path into the words that should name its cells."""
    return [re.findall(_WORD_OF_A_PATH, path) for path in text.split(BETWEEN_PATHS) if path.strip()]


def cell_called(name: str) -> Cell | None:
    """Return the cell that a name such as r2c3 stands for, or None if it is no such name."""
    match = re.fullmatch(_CELL_NAME, name)
    if not match:
        return None
    return int(match["row"]), int(match["col"])
