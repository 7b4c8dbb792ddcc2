"""What the page must know of a puzzle's rules to take input: its keys, layers, parameters and geometry."""

import re

from ..model.items import EDGE_LAYERS, SIDES
from ..model.marks import LINK
from ..model.puzzle import PLACES_LAYER, Puzzle
from ..present.plane import Plane
from ..rules.files.rule_file import load_rule_file
from ..storage.fence import UNSAVED
from .crew import Frame
from .documents import key_of

_LAYER_VALUES = {"regions": tuple("abcdefgh"), **dict.fromkeys(EDGE_LAYERS, ("x", "=")), PLACES_LAYER: ("*",)}


def description(puzzle: Puzzle, symmetry: str) -> Frame:
    conventions, alphabet, plane = puzzle.conventions, puzzle.conventions.alphabet, Plane(puzzle.board)
    files = [file for path in puzzle.rule_files for file in load_rule_file(path).with_includes()]
    code = "".join(file.code.text for file in files)
    placeables = {item.name: item.values for file in files for item in file.header.placeables}
    layers = dict.fromkeys((*puzzle.layers, *re.findall(r"\blayer\(\s*([a-z]\w*)", code)), ())
    params = {name: name for name in re.findall(r"\bparam(?:_halves)?\(\s*([a-z]\w*)", code) if name not in SIDES}
    params |= {item.name: item.description for file in files for item in file.header.parameters}
    signs = "".join(dict.fromkeys(usual for _, usual in alphabet.signs))
    return {
        "keys": list(dict.fromkeys(f"12345678{'9' * bool(alphabet.signs)}0?{signs}{alphabet.symbols}")),
        "longestClue": 5 if alphabet.signs else alphabet.most_items,
        "layers": {name: x for name, x in {**layers, **_LAYER_VALUES, **placeables}.items() if name not in SIDES},
        "hasSides": bool(puzzle.outside or placeables.keys() & SIDES or re.search(r"\boutside\(", code)),
        "hasLoop": LINK in conventions.answers,
        "params": {name: {"about": text, "usual": conventions.defaults.get(name)} for name, text in params.items()},
        "rules": [["Tapa", conventions.base_rules], *([v.title or v.name, v.about] for v in conventions.descriptions)],
        "files": [file.path for file in files if not file.shipped and UNSAVED not in file.path],
        "twins": {key_of(cell): twin for cell, twin in puzzle.board.twins(symmetry).items()},
        "plane": {"odd": plane.at((1, 1)), "even": plane.at((2, 1)), "corners": plane.corners((1, 1))},
    }
