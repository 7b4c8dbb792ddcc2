"""Puts values of cells and marks into words: as what to do, or as what is supposed."""

from collections.abc import Mapping

from ...model.board import cell_names
from ...model.marks import Mark, Signature, Variable, cells_and_marks, mark_phrase, variable_name
from ...model.phrases import listed

MarkWords = Mapping[Signature, str]
Values = Mapping[Variable, bool]

MOST_LISTED = 12


def orders(values: Values, words: MarkWords, most: int = MOST_LISTED) -> str:
    """Return a clause such as "shade r1c1 and r1c2, and leave r2c1 white". No list has more than `most` names."""
    shade, marks = cells_and_marks(variable for variable, holds in values.items() if holds)
    white, ruled_out = cells_and_marks(variable for variable, holds in values.items() if not holds)
    said = []
    if shade:
        said.append(f"shade {listed(cell_names(shade), most)}")
    if white:
        said.append(f"leave {listed(cell_names(white), most)} white")
    phrases, names = _phrases_and_names(marks, words)
    if names:
        said.append(f"draw {listed(names, most)}")
    if phrases:
        said.append(f"note that {listed(phrases, most)}")
    phrases, names = _phrases_and_names(ruled_out, words)
    if names:
        said.append(f"rule out {listed(names, most)}")
    if phrases:
        said.append(f"rule out that {listed(phrases, most, joiner='or')}")
    return ", and ".join(said)


def supposing(variable: Variable, holds: bool, words: MarkWords, verb: str) -> str:
    """Return a clause such as "r2c3 is white". The `verb` is "is" or "were"."""
    if not isinstance(variable, Mark):
        return f"{variable_name(variable)} {verb} {'shaded' if holds else 'white'}"
    if phrase := mark_phrase(variable, words):
        return f"it {verb} {'true' if holds else 'false'} that {phrase}"
    return f"{variable_name(variable)} {verb} {'drawn' if holds else 'left out'}"


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def _phrases_and_names(marks: tuple[Mark, ...], words: MarkWords) -> tuple[list[str], list[str]]:
    """Return the phrases of the marks that have words in their rule file, and the names of the others."""
    phrases = []
    names = []
    for mark in sorted(marks, key=lambda mark: (mark.cells, mark)):
        if phrase := mark_phrase(mark, words):
            phrases.append(phrase)
        else:
            names.append(variable_name(mark))
    return phrases, names
