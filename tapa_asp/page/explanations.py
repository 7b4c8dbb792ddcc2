"""A step of a hint as the scripts show it, on the live page and in a file to play."""

from collections.abc import Iterator, Sequence
from itertools import count

from ..model.hints import Assignment, Step, Technique
from ..model.items import SIDES
from .cell_keys import CellKeys, Shading
from .geometry import CELLS, MARGIN, places_of
from .json_values import JsonObject

# These say what to look for, and give nothing of the step away.
_ABOUT_TECHNIQUES: dict[Technique | None, str] = {
    "only way": "A clue fits the cells round it in only one way.",
    "overlap": "Try all ways to fit a clue. What do they agree on?",
    "no fit": "A clue can no longer fit the cells round it.",
    "pool": "A block of cells must not be all shaded.",
    "way out": "A piece of the wall has only one way to join the rest.",
    "cut off": "The wall cannot reach some cells.",
    "full": "A rule counts something, and it has all that it may have.",
    "needs all": "A rule counts something, and it needs all that is left.",
    "rule": "One of the variant's rules decides something by itself.",
    "dead end": "Some ways to fit a clue would shut a piece of the wall in.",
    "corridor": "The wall must get past a clue, which takes a run that is long enough.",
    "touching clues": "Clues that share cells limit each other.",
    "what if": "Suppose something, and follow it until a rule is broken.",
    "search": "No short argument was found. This may take a trial.",
}


class PlaceName(JsonObject, array_like=True):
    """Names a place of the board by its key, and the group of places that it is in."""

    group: str
    key: str


class Inference(JsonObject):
    """One sentence of a hint, with what it decides and what it looks at."""

    text: str
    decides: Shading
    cells: list[str]
    cited: list[PlaceName]


class Chain(JsonObject):
    """A case as a row of inferences. The first is the supposition, and the last is the contradiction."""

    name: str
    within: str
    """For a nested case, this says which step of which case it argues for."""
    supposed: list[Shading]
    """What the outer cases have supposed and found by then."""
    inferences: list[Inference]


class Explanation(Inference):
    """A whole step. A nested case follows the one that it lies in."""

    is_mistake: bool
    technique: str
    about_technique: str
    chains: list[Chain]


def explanation_of(step: Step, keys: CellKeys) -> Explanation:
    inference = _inference(step, keys)
    return Explanation(
        text=inference.text,
        decides=inference.decides,
        cells=inference.cells,
        cited=inference.cited,
        is_mistake=step.kind == "wrong mark",
        technique=step.technique or "",
        about_technique=_ABOUT_TECHNIQUES.get(step.technique, ""),
        chains=list(_chains(step, keys, _numbered("Case "))),
    )


def _numbered(start: str) -> Iterator[str]:
    return (f"{start}{number}" for number in count(1))


def _chains(
    step: Step, keys: CellKeys, names: Iterator[str], within: str = "", supposed: Sequence[Shading] = ()
) -> Iterator[Chain]:
    for case in step.cases:
        name = next(names)
        inferences = [Inference(case.text, _shading(case, keys), cells=[], cited=[])]
        inferences += [_inference(inner, keys) for inner in case.steps]
        yield Chain(name, within, list(supposed), inferences)

        inner_names = _numbered(f"{name}.")
        for earlier, inner in enumerate(case.steps, 1):
            found = [inference.decides for inference in inferences[:earlier]]
            where = f"This argues for step {earlier + 1} of {name.lower()}."
            yield from _chains(inner, keys, inner_names, where, [*supposed, *found])


def _inference(step: Step, keys: CellKeys) -> Inference:
    cited = [PlaceName(CELLS, keys.key(cell)) for cell in step.clues]
    for extra in step.extras:
        group = MARGIN if extra.name in SIDES else places_of(extra.name)
        cited.append(PlaceName(group, keys.key((extra.row, extra.col))))
    return Inference(step.text, _shading(step, keys), [keys.key(cell) for cell in step.cells], cited)


def _shading(assignment: Assignment, keys: CellKeys) -> Shading:
    colours = dict.fromkeys(assignment.shade, True) | dict.fromkeys(assignment.white, False)
    marks = dict.fromkeys(assignment.marks, True) | dict.fromkeys(assignment.ruled_out, False)
    return keys.shading(colours, marks)
