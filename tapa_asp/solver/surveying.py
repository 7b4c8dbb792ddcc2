"""What rule files read and make, for a front that takes input for them."""

from collections.abc import Iterator

from ..model.events import Event, Found
from ..model.items import SIDES
from ..rules.shortcuts import shortcuts_for
from ..rules.vocabulary import HALVES, LAYER, OUTSIDE, PARAM, PARAM_ITEM
from .problem import Problem


def rules(_: Problem, paths: tuple[str, ...]) -> Iterator[Event]:
    """Of other files than the problem's own, since a puzzle that lacks what they read makes no problem."""
    found = shortcuts_for(paths, False).rules
    layers, params = (
        [atom.key for variant in found.variants for _, atom in variant.atoms(signatures) if atom.key]
        for signatures in ([LAYER], [PARAM, HALVES])
    )
    params += [atom.key for _, atom in found.atoms(PARAM_ITEM) if atom.key]
    declared = {item.name: item.description for file in found.files for item in file.header.parameters}
    yield Found(
        layers=tuple(dict.fromkeys(layers)),
        values=found.placeables,
        params={name: "" for name in params if name not in SIDES} | declared,
        has_sides=OUTSIDE in found.shared or not {*params, *found.placeables}.isdisjoint(SIDES),
        shades_clues=not found.keeps_clues_white,
    )


def marks(problem: Problem) -> Iterator[Event]:
    yield Found(marks=tuple(sorted(problem.oracle().marks)))
