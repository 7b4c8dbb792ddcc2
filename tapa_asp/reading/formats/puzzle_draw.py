"""Read the YAML of puzzle-draw: a grid of letters, the clue that each stands for, and perhaps the solution."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from ...model.board import check_size
from ...model.errors import InputError
from ...model.messages import Place, quoted
from ...model.puzzle import Origin, Puzzle
from .interface import Context, Line, Named, attempt, cells_in, names_of

if TYPE_CHECKING:
    from yaml import Node

_REQUIRED_LINES = (r"^type:", r"^puzzle:\s*(#.*)?$", r"^\s+grid:")
# The YAML parser is slow, and the largest grid needs far less than this.
_LONGEST_TEXT = 2**17


class _Document(NamedTuple):
    """The entries of the YAML that matter here."""

    puzzle_type: str
    grid: list[Line]
    clue_by_letter: dict[str, str]
    solution: list[Line]


def recognises(text: str) -> bool:
    return all(re.search(start, text[:_LONGEST_TEXT], re.MULTILINE) for start in _REQUIRED_LINES)


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    yield attempt(_read_puzzle, text, context)


def _read_puzzle(text: str, context: Context) -> Puzzle:
    place = Place(context.source)
    document = _parse(text, place)
    variants = _variants(document.puzzle_type, place)
    rows = len(document.grid)
    cols = len(document.grid[0].text) if document.grid else 0
    check_size(rows, cols, place)
    conventions = context.conventions(variants)

    clues = {}
    for cell, letter, letter_place in cells_in(document.grid, rows, cols, context, "grid", r"\S"):
        if letter == ".":
            continue
        if letter not in document.clue_by_letter:
            raise InputError(f"{quoted(letter)} is not listed under 'clues:'.", letter_place)
        clues[cell] = conventions.alphabet.checked(document.clue_by_letter[letter], letter_place)

    answer = {}
    if document.solution:
        for cell, sign, _ in cells_in(document.solution, rows, cols, context, "solution", r"\S"):
            # Where the answer has marks, a shaded cell shows its mark.
            is_shaded = sign.isalnum() if conventions.answers else sign in "Xx"
            # Only in a variant may a clue be shaded.
            if cell not in clues or (is_shaded and variants):
                answer[cell] = is_shaded
    return Puzzle(rows, cols, clues, variants=names_of(variants), answer=answer or None, origin=Origin(context.source))


def _variants(puzzle_type: str, place: Place) -> Named:
    name = puzzle_type.strip().lower()
    if "tapa" not in name:
        raise InputError(f"this is another kind of puzzle, {quoted(puzzle_type)}. Expected 'tapa'.", place)
    if name == "tapa":
        return []
    # The types are published names, at times run together: tapa-cave, latintapa.
    return [(name.replace("tapa", " tapa ").strip(), place)]


def _parse(text: str, place: Place) -> _Document:
    import yaml

    if len(text) > _LONGEST_TEXT:
        raise InputError(f"this is longer than the limit of {_LONGEST_TEXT:,} characters for puzzle-draw.", place)
    try:
        # Nodes keep their places, and every value stays a text.
        top = _entries(yaml.compose(text, yaml.BaseLoader))
        puzzle = _entries(top["puzzle"])
        return _Document(
            puzzle_type=str(top["type"].value),
            grid=_lines(puzzle["grid"]),
            clue_by_letter={letter: _clue_text(node) for letter, node in _entries(puzzle.get("clues")).items()},
            solution=_lines(top["solution"]) if "solution" in top else [],
        )
    except yaml.YAMLError as error:
        cause = getattr(error, "problem", error)
        mark = getattr(error, "problem_mark", None)
        if mark:
            place = place._replace(line=mark.line + 1)
        raise InputError(f"this is no valid YAML: {cause}.", place) from None
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
        # The YAML is valid, but an entry is missing or is of another kind.
        reason = "expected 'puzzle:' with a 'grid:' of letters, and 'clues:' such as a: [1, 3]."
        raise InputError(reason, place) from None


def _entries(mapping: "Node | None") -> dict[str, "Node"]:
    if mapping is None:
        return {}
    return {key.value: value for key, value in mapping.value}


def _lines(table: "Node") -> list[Line]:
    # The node starts on the line of its key, and the library counts lines from 0.
    first_number = table.start_mark.line + 2
    return [Line(number, row) for number, row in enumerate(table.value.split(), first_number)]


def _clue_text(clue: "Node") -> str:
    """Return the text of a clue that is given as one value or as a list. An empty list is the clue 0."""
    if isinstance(clue.value, str):
        return clue.value or "0"
    return ",".join(item.value for item in clue.value) or "0"
