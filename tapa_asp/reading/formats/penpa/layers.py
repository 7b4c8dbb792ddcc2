"""A link has two layers: the problem, and the answer that someone has drawn on it."""

from typing import Any

Layer = dict[str, Any]
"""This is the JSON object of a layer. Under each kind of element it has the entries of that kind."""

KEYED_DRAWINGS = ("numberS", "symbol", "line", "lineE", "freeline", "freelineE", "wall", "cage", "deletelineE")
"""Like `number` and `surface`, these kinds keep each entry under its point, or under the two ends of its line."""

LISTED_DRAWINGS = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")
"""These kinds are lists, in which an entry is a list of points."""


def empty_layer() -> Layer:
    """Return a layer with every kind of element, since the answer check of Penpa+ never fires if one is missing."""
    layer: Layer = {}
    for kind in KEYED_DRAWINGS:
        layer[kind] = {}
    for kind in LISTED_DRAWINGS:
        layer[kind] = []
    layer["number"] = {}
    layer["surface"] = {}
    return layer


def text_of(entry: list[object]) -> str:
    """Return the characters of a text without the spaces that pad it. An erased text may stay behind as a blank one."""
    return "".join(str(entry[0]).split())
