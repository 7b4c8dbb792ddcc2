"""The YAML of puzzle-draw: a grid of letters, the clue that each stands for, and perhaps the solution."""

import re
from collections.abc import Iterator
from typing import Any

from ...model.board import Cell, check_size
from ...model.errors import InputError
from ...model.messages import Place, quoted
from ...model.puzzle import Origin, Puzzle
from .interface import Context, Line, attempt, cells_in

_LONGEST = 2**17


def recognises(text: str) -> bool:
    return all(
        re.search(start, text[:_LONGEST], re.MULTILINE) for start in (r"^type:", r"^puzzle:\s*(#.*)?$", r"^\s+grid:")
    )


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    yield attempt(_read_puzzle, text, context)


def _read_puzzle(text: str, context: Context) -> Puzzle:
    import yaml

    place = Place(context.source)
    try:
        if len(text) > _LONGEST:
            raise InputError(f"this is longer than the limit of {_LONGEST:,} characters for puzzle-draw.", place)
        # Nodes keep their places, and every value stays a text.
        parts = _entries(yaml.compose(text, yaml.BaseLoader))
        kind, puzzle = str(parts["type"].value), _entries(parts["puzzle"])
        lines, solution = _lines(puzzle["grid"]), _lines(parts["solution"]) if "solution" in parts else []
        spelt = {name: _clue_text(node) for name, node in _entries(puzzle.get("clues")).items()}
    except yaml.YAMLError as error:
        place = place._replace(line=getattr(getattr(error, "problem_mark", None), "line", 0) + 1)
        raise InputError(f"this is no valid YAML: {getattr(error, 'problem', error)}.", place) from None
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
        raise InputError(
            "expected 'puzzle:' with a 'grid:' of letters, and 'clues:' such as a: [1, 3].", place
        ) from None
    if "tapa" not in kind:
        raise InputError(f"this is another kind of puzzle, {quoted(kind[:50])}. Expected 'tapa'.", place)
    check_size(rows := len(lines), cols := len(lines[0].text) if lines else 0, place)
    # Its types are published names, at times run together: tapa-cave, latintapa.
    variants = [] if kind == "tapa" else [(kind.replace("tapa", " tapa ").strip(), place)]
    conventions, clues = context.conventions(variants), dict[Cell, str]()
    for cell, letter, at in cells_in(lines, rows, cols, context, "grid", r"\S"):
        if letter != "." and letter not in spelt:
            raise InputError(f"{quoted(letter)} is not listed under 'clues:'.", at)
        clues |= {} if letter == "." else {cell: conventions.alphabet.checked(spelt[letter], at)}
    shading = cells_in(solution, rows, cols, context, "solution", r"\S") if solution else ()
    # Where the answer has marks, a shaded cell shows its mark.
    colours = {cell: sign.isalnum() if conventions.answers else sign in "Xx" for cell, sign, _ in shading}
    answer = {cell: dark for cell, dark in colours.items() if cell not in clues or (dark and variants)}
    names = tuple(name for name, _ in variants)
    return Puzzle(rows, cols, clues, variants=names, answer=answer or None, origin=Origin(context.source))


def _entries(node: Any) -> dict[str, Any]:
    return {key.value: value for key, value in (node and node.value) or ()}


def _lines(node: Any) -> list[Line]:
    return [Line(number, row) for number, row in enumerate(node.value.split(), node.start_mark.line + 2)]


def _clue_text(node: Any) -> str:
    items = [node.value] if isinstance(node.value, str) else [item.value for item in node.value]
    return ",".join(items) or "0"
