"""What the page must know of a puzzle's rules to take input: its kinds of items, its keys and its parameters."""

from ..model.items import CORNER_LAYER, EDGE_LAYERS, SIDES
from ..model.marks import LINK
from ..model.puzzle import PLACES_LAYER, Conventions, Puzzle
from ..model.reports import Survey
from . import keypads
from .cell_keys import Keys
from .crew import Frame
from .geometry import CELLS, MARGIN, places_of

# No layer has a space in its name.
_OUTSIDE, _PATH = " outside", " path "
_LABELS = {
    "regions": "regions",
    "right_edge": "marks on right edges",
    "bottom_edge": "marks on bottom edges",
    CORNER_LAYER: "marks on corners",
    PLACES_LAYER: "places for clues",
}
_AREA_NAMES = tuple("abcdefgh")
_USUAL_VALUES = {"regions": _AREA_NAMES, **dict.fromkeys(EDGE_LAYERS, ("x", "=")), PLACES_LAYER: ("*",)}


def description(puzzle: Puzzle, survey: Survey, symmetry: str) -> Frame:
    conventions, board = puzzle.conventions, puzzle.board
    keys, usual = Keys(board), keypads.for_clues(conventions.alphabet)["keys"]
    side_keys = usual if conventions.alphabet.signs else "1234567890"
    return {
        "kinds": _kinds(puzzle, survey),
        "sides": {side: keypads.for_entries(conventions.spelling(side), side_keys) for side in SIDES},
        "paths": conventions.paths,
        "gridLayers": conventions.grid_layers,
        "invents": [_spoken(name) for name in survey.inventable if name not in survey.values],
        "hasLinks": LINK in conventions.answers,
        "hasMarks": bool(conventions.answers),
        "shadesClues": survey.shades_clues,
        "params": [
            {"name": name, "about": about, "usual": conventions.defaults.get(name)}
            for name, about in _params(conventions, survey).items()
        ],
        "rules": [["Tapa", conventions.base_rules], *([v.title or v.name, v.about] for v in conventions.descriptions)],
        "twins": {keys.key(cell): keys.key(twin) for cell, twin in board.twins(symmetry).items() if board.has(twin)},
    }


def _params(conventions: Conventions, survey: Survey) -> dict[str, str]:
    about = dict(survey.params)
    for name in about:
        if spelling := conventions.spelling(name):
            about[name] = f"A list with spaces. Each is {spelling}." if spelling.form.is_list else f"It is {spelling}."
    return about | {name: f"Draw them with Type: {_spoken(name)}, below the grid." for name in conventions.paths}


def _kinds(puzzle: Puzzle, survey: Survey) -> list[Frame]:
    """What the rules read comes before what any puzzle may have."""
    conventions = puzzle.conventions
    clues = keypads.for_clues(conventions.alphabet) | {"layer": "", "gridLayers": conventions.grid_layers}
    margin = [MARGIN] if survey.has_sides or puzzle.outside else []
    layers = dict.fromkeys((*survey.layers, *survey.values, *puzzle.layers, *_USUAL_VALUES))
    return [
        {**clues, "name": "", "label": "clues and givens", "places": [CELLS, *margin]},
        *({"name": _PATH + x, "label": _spoken(x), "path": x, "places": [CELLS]} for x in conventions.paths),
        {**clues, "name": _OUTSIDE, "label": "clues outside the grid", "places": [CELLS, MARGIN]},
        *(_layer(name, conventions, survey) for name in layers if name not in SIDES),
    ]


def _layer(name: str, conventions: Conventions, survey: Survey) -> Frame:
    spelling, values = conventions.spelling(name), survey.values.get(name) or _USUAL_VALUES.get(name, ())
    # Where rules join cells, the words of a layer without a meaning of its own only tell areas apart.
    names_areas = name == "regions" or (survey.joins_cells and not (spelling or values))
    return {
        **keypads.for_entries(spelling, values or _AREA_NAMES * names_areas),
        **{"name": name, "layer": name, "label": _LABELS.get(name, f"the layer {_spoken(name)}")},
        **{"places": [places_of(name)], "startsAreas": names_areas},
        "onlyToken": keypads.only_token(spelling.form) if spelling else "",
    }


def _spoken(name: str) -> str:
    return name.replace("_", "-")
