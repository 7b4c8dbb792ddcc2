"""The description of a puzzle's rules from which the page builds its Type menu, its keypad and its parameter fields."""

from collections.abc import Sequence

from ..model.board import Board
from ..model.given_marks import GIVEN_MARKS
from ..model.items import CORNER_LAYER, EDGE_LAYERS, SIDES
from ..model.marks import LINK
from ..model.phrases import listed
from ..model.puzzle import PLACES_LAYER, Conventions, Puzzle
from ..model.reports import Survey
from ..rules.files.rule_file import load_rule_file
from . import keypads
from .cell_keys import CellKeys
from .geometry import CELLS, MARGIN, places_of
from .keypads import Keypad
from .replies import ClueKind, Kind, LayerKind, Parameter, PathKind, RulesDescription

# These names of kinds start with a space, which no layer has in its name.
_OUTSIDE_KIND = " outside"
_PATH_KIND_PREFIX = " path "

_LAYER_LABELS = {
    "regions": "regions",
    "right_edge": "marks on right edges",
    "bottom_edge": "marks on bottom edges",
    CORNER_LAYER: "marks on corners",
    PLACES_LAYER: "places for clues",
}

_AREA_NAMES = tuple("abcdefgh")

# Any puzzle may have these layers. Their keypads have these keys, unless a rule file declares others.
_USUAL_VALUES = {
    "regions": _AREA_NAMES,
    **dict.fromkeys(EDGE_LAYERS, ("x", "=")),
    PLACES_LAYER: ("*",),
}


def describe_rules(puzzle: Puzzle, survey: Survey, symmetry: str, own_files: list[str]) -> RulesDescription:
    conventions = puzzle.conventions
    variant_rules = [(variant.title or variant.name, variant.about) for variant in conventions.descriptions]
    keys = CellKeys(puzzle.board)
    given_links = [mark for mark in puzzle.given_marks if mark.signature == LINK]
    marked_cells = [mark.cells[0] for mark, holds in puzzle.given_marks.items() if holds and mark.signature != LINK]
    return RulesDescription(
        kinds=_kinds(puzzle, survey),
        sides=_side_keypads(conventions),
        paths=conventions.paths,
        grid_layers=conventions.grid_layers,
        invents=[_as_written(name) for name in survey.inventable if name not in survey.values],
        has_links=LINK in conventions.answers,
        has_marks=bool(conventions.answers),
        given_links=[keys.mark_on_page(link) for link in given_links],
        cells_with_given_marks=[keys.key(cell) for cell in marked_cells if puzzle.board.has(cell)],
        shades_clues=survey.shades_clues,
        params=_parameters(puzzle, survey),
        rules=[("Tapa", conventions.base_rules), *variant_rules],
        twins=_twins(puzzle.board, symmetry),
        files=own_files,
    )


def _side_keypads(conventions: Conventions) -> dict[str, Keypad]:
    usual_keys: Sequence[str] = keypads.DIGITS
    if conventions.alphabet.signs:
        usual_keys = keypads.for_clues(conventions.alphabet).keys
    return {side: keypads.for_entries(conventions.spelling(side), usual_keys) for side in SIDES}


def _twins(board: Board, symmetry: str) -> dict[str, str]:
    keys = CellKeys(board)
    return {keys.key(cell): keys.key(twin) for cell, twin in board.twins(symmetry).items() if board.has(twin)}


def _parameters(puzzle: Puzzle, survey: Survey) -> list[Parameter]:
    conventions = puzzle.conventions
    help_texts = dict.fromkeys(survey.params, "")
    for path in puzzle.rule_files:
        for file in load_rule_file(path).with_includes():
            for parameter in file.header.parameters:
                expected = parameter.expected(puzzle)
                help_texts[parameter.name] = f"It is {expected}." if expected else ""
    for name in survey.params:
        spelling = conventions.spelling(name)
        if not spelling:
            continue
        if spelling.form.is_list:
            help_texts[name] = f"A list with spaces. Each is {spelling}."
        else:
            help_texts[name] = f"It is {spelling}."
    for name in conventions.paths:
        help_texts[name] = f"Draw them with Type: {_as_written(name)}, below the grid."
    if conventions.answers:
        kinds = listed((f"{name}(row,column,…)" for name, _ in conventions.answers), joiner="or")
        help_texts[GIVEN_MARKS] = f"Write each as {kinds}, with spaces between. A - before one rules it out."
    return [Parameter(name, about, usual=conventions.defaults.get(name)) for name, about in help_texts.items()]


def _kinds(puzzle: Puzzle, survey: Survey) -> list[Kind]:
    """Return the entries of the Type menu. What the rules read comes before what any puzzle may have."""
    conventions = puzzle.conventions
    clue_places = [CELLS]
    if survey.has_sides or puzzle.outside:
        clue_places.append(MARGIN)
    kinds: list[Kind] = [_clue_kind("", "clues and givens", clue_places, conventions)]
    for name in conventions.paths:
        kinds.append(PathKind(name=_PATH_KIND_PREFIX + name, label=_as_written(name), places=[CELLS], path=name))
    kinds.append(_clue_kind(_OUTSIDE_KIND, "clues outside the grid", [CELLS, MARGIN], conventions))
    for name in dict.fromkeys((*survey.layers, *survey.values, *puzzle.layers, *_USUAL_VALUES)):
        if name not in SIDES:
            kinds.append(_layer_kind(name, conventions, survey))
    return kinds


def _clue_kind(name: str, label: str, places: list[str], conventions: Conventions) -> ClueKind:
    keypad = keypads.for_clues(conventions.alphabet)
    return ClueKind(
        keys=keypad.keys,
        start=keypad.start,
        name=name,
        label=label,
        places=places,
        layer="",
        grid_layers=conventions.grid_layers,
    )


def _layer_kind(name: str, conventions: Conventions, survey: Survey) -> LayerKind:
    spelling = conventions.spelling(name)
    values = survey.values.get(name) or _USUAL_VALUES.get(name, ())
    # Where rules join cells, the tokens of a layer without a meaning of its own only tell areas apart.
    has_meaning = bool(spelling or values)
    names_areas = name == "regions" or (survey.joins_cells and not has_meaning)
    if names_areas and not values:
        values = _AREA_NAMES
    keypad = keypads.for_entries(spelling, values)
    return LayerKind(
        keys=keypad.keys,
        start=keypad.start,
        takes_any_key=keypad.takes_any_key,
        about=keypad.about,
        name=name,
        label=_LAYER_LABELS.get(name, f"the layer {_as_written(name)}"),
        places=[places_of(name)],
        layer=name,
        starts_areas=names_areas,
        only_token=keypads.only_token(spelling.form) if spelling else "",
    )


def _as_written(name: str) -> str:
    """Return the name of a layer or a parameter as a puzzle file writes it."""
    return name.replace("_", "-")
