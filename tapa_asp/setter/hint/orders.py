"""Puts values of cells and marks into words: as what to do, as what is known, or as what is supposed."""

from collections.abc import Mapping

from ...model.board import cell_name, cell_names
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
        said.append(f"rule out that {_any_of(ruled_out, words, most)}")
    *earlier, last = said or [""]
    return f"{', '.join(earlier)}, and {last}" if earlier else last


def facts(values: Values, words: MarkWords) -> str:
    """Return a clause such as "r1c1 and r1c2 are shaded and r2c1 holds B". It leaves out marks that are absent."""
    shaded, marks = cells_and_marks(variable for variable, holds in values.items() if holds)
    white, _ = cells_and_marks(variable for variable, holds in values.items() if not holds)
    phrases, drawn = _phrases_and_names(marks, words)
    said = []
    for names, state in ((list(cell_names(shaded)), "shaded"), (list(cell_names(white)), "white"), (drawn, "drawn")):
        if names:
            said.append(f"{listed(names)} {'is' if len(names) == 1 else 'are'} {state}")
    return listed([*said, *phrases])


def supposing(variable: Variable, holds: bool, words: MarkWords) -> str:
    """Return a clause such as "r5c3 is white"."""
    if not isinstance(variable, Mark):
        return f"{variable_name(variable)} is {'shaded' if holds else 'white'}"
    if phrase := mark_phrase(variable, words):
        return phrase if holds else f"it is false that {phrase}"
    return f"{variable_name(variable)} is {'drawn' if holds else 'left out'}"


def condition(variable: Variable, holds: bool) -> str:
    """Return the words, such as "if r5c3 were white,", with which a step supposes the opposite of what it decides."""
    # A rule file's words for a mark cannot be put into the subjunctive.
    if isinstance(variable, Mark):
        return "otherwise"
    return f"if {variable_name(variable)} were {'shaded' if holds else 'white'},"


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def _any_of(marks: tuple[Mark, ...], words: MarkWords, most: int) -> str:
    """Join the phrases of marks by "or", and say what they share once, as in "r1c1 or r1c2 holds A or B"."""
    cells_by_rest: dict[tuple[str, str], list[str]] = {}
    for mark in sorted(marks, key=lambda mark: (mark.cells, mark)):
        if phrase := mark_phrase(mark, words):
            before, cell, after = phrase.partition(cell_name(mark.cells[0]))
            cells_by_rest.setdefault((before, after), []).append(cell)
    last_words_by_start: dict[str, list[str]] = {}
    for (before, after), cells in cells_by_rest.items():
        start, _, last_word = f"{before}{listed(cells, most, 'or')}{after}".rpartition(" ")
        last_words_by_start.setdefault(start, []).append(last_word)
    phrases = [f"{start} {listed(ends, most, 'or')}".strip() for start, ends in last_words_by_start.items()]
    return listed(phrases, most, joiner="or that")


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
