"""What the page must know of a puzzle's rules to take input: its kinds of items, its keys and its parameters."""

from collections.abc import Sequence

from ..model.items import EDGE_LAYERS, SIDES
from ..model.marks import LINK
from ..model.puzzle import PLACES_LAYER, Puzzle
from ..model.results import Survey
from .crew import Frame
from .geometry import CELLS, MARGIN, places_of
from .puzzle_data import key_of

# No layer has a space in its name.
_OUTSIDE = " outside"
_LABELS = {
    "regions": "regions",
    "right_edge": "marks on right edges",
    "bottom_edge": "marks on bottom edges",
    PLACES_LAYER: "places for clues",
}
_USUAL_VALUES = {"regions": tuple("abcdefgh"), **dict.fromkeys(EDGE_LAYERS, ("x", "=")), PLACES_LAYER: ("*",)}


def description(puzzle: Puzzle, survey: Survey, symmetry: str) -> Frame:
    conventions = puzzle.conventions
    return {
        "kinds": _kinds(puzzle, survey),
        "hasLinks": LINK in conventions.answers,
        "hasMarks": bool(conventions.answers),
        "shadesClues": survey.shades_clues,
        "params": [
            {"name": name, "about": about, "usual": conventions.defaults.get(name)}
            for name, about in survey.params.items()
        ],
        "rules": [["Tapa", conventions.base_rules], *([v.title or v.name, v.about] for v in conventions.descriptions)],
        "twins": {key_of(cell): twin for cell, twin in puzzle.board.twins(symmetry).items()},
    }


def _kinds(puzzle: Puzzle, survey: Survey) -> list[Frame]:
    alphabet = puzzle.conventions.alphabet
    signs = "".join(dict.fromkeys(usual for _, usual in alphabet.signs))
    clues = {
        "keys": list(dict.fromkeys(f"12345678{'9' * bool(alphabet.signs)}0?{signs}{alphabet.symbols}")),
        "longest": 5 if alphabet.signs else alphabet.most_items,
        "isNumber": bool(alphabet.signs),
        "layer": "",
    }
    margin = [MARGIN] if survey.has_sides or puzzle.outside else []
    layers = dict.fromkeys((*puzzle.layers, *survey.layers), ()) | _USUAL_VALUES | dict(survey.values)
    return [
        {**clues, "name": "", "label": "clues and givens", "places": [CELLS, *margin]},
        {**clues, "name": _OUTSIDE, "label": "clues outside the grid", "places": [CELLS, MARGIN]},
        *(_layer(name, values) for name, values in layers.items() if name not in SIDES),
    ]


def _layer(name: str, values: Sequence[str]) -> Frame:
    return {
        **{"name": name, "layer": name, "label": _LABELS.get(name, f"the layer {name}"), "keys": values},
        **{"places": [places_of(name)], "startsAreas": name == "regions"},
    }
