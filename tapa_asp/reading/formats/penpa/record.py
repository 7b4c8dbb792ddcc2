"""Our links keep a record in their problem layer, to read back what no drawing says exactly.

Penpa+ carries the record along when the puzzle is edited and shared again, so all of it is checked against the drawing.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from ....model.board import Cell
from ....model.puzzle import Puzzle
from .layers import Layer
from .points import Points
from .remarks import Remarks, header_keys, some_cells

_KEY_IN_LAYER = "tapa_asp"

StoredLayer = Sequence[tuple[int, int, str]]
"""A layer of a puzzle is stored as the row, column and text of each entry."""


class Record(NamedTuple):
    """The names of these fields are the keys in the link, so they cannot change."""

    board: Sequence[int] = ()
    """These are the link's two sizes, and then the board's rows and columns."""
    frame: Sequence[int] = ()
    """These are the points of two opposite corners of the grid, which may be holes."""
    variants: Sequence[str] = ()
    params: Mapping[str, str] = {}
    layers: Mapping[str, StoredLayer] = {}
    legible: Sequence[str] = ()
    """These sides and layers are read off the drawing."""
    drawn: Mapping[str, Any] = {}
    """These entries of the problem layer are only there to be seen."""

    @classmethod
    def of(cls, puzzle: Puzzle, points: Points, legible: Collection[str], drawn: Layer) -> Record:
        layers = {}
        for name, layer in puzzle.layers.items():
            layers[name] = [(row, col, text) for (row, col), text in layer.items()]
        return cls(_sizes(points), points.corners, puzzle.variants, puzzle.params, layers, list(legible), drawn)

    @classmethod
    def found_in(cls, layer: Layer) -> Record:
        """Return the record in a problem layer, which is empty if the link is not one of ours."""
        stored = layer.get(_KEY_IN_LAYER, {})
        return cls(**{key: value for key, value in stored.items() if key in cls._fields})

    def put_into(self, layer: Layer) -> None:
        layer[_KEY_IN_LAYER] = {key: value for key, value in self._asdict().items() if value}

    def fits(self, points: Points) -> bool:
        """Tell whether the board still has the size that the record was made for."""
        return list(self.board) == _sizes(points)

    @property
    def hidden_layers(self) -> list[str]:
        """Return the layers that only this record holds."""
        return [name for name, entries in self.layers.items() if entries and name not in self.legible]

    @property
    def hidden_params(self) -> dict[str, str]:
        """Return the parameters that are not read off the drawing."""
        return {key: str(value) for key, value in self.params.items() if key not in self.legible}

    def erase_drawn(self, layer: Layer, points: Points, remarks: Remarks) -> None:
        """Take out of the layer what is only there to be seen, and warn if some of that was changed."""
        changed_points = []
        for kind, entries in self.drawn.items():
            if isinstance(entries, list):
                changed_points += _erase_listed(layer, kind, entries)
            else:
                changed_points += _erase_keyed(layer, kind, entries)
        if not changed_points:
            return
        cells = {points.cell[point] for point in changed_points if point in points.cell}
        where = f" at {some_cells(cells)}" if cells else ""
        kept = header_keys([*self.hidden_layers, *self.hidden_params]) or "the puzzle"
        remarks.warn(f"the drawing was changed in Penpa+{where}. That change is left out, and {kept} read as written.")


def layers_on(stored: Mapping[str, StoredLayer], points: Points) -> dict[str, dict[Cell, str]]:
    """Return stored layers as a puzzle holds them, without the entries of cells that are gone."""
    layers: dict[str, dict[Cell, str]] = {}
    for name, entries in stored.items():
        layers[name] = {}
        for row, col, text in entries:
            if points.board.has((row, col)):
                layers[name][int(row), int(col)] = str(text)
    return layers


def _erase_listed(layer: Layer, kind: str, entries: list[list[int]]) -> list[str]:
    """Take these entries out of a list of the layer, and return the first point of each that was not there."""
    present = {tuple(entry) for entry in layer.get(kind, ())}
    expected = {tuple(entry) for entry in entries}
    layer[kind] = [entry for entry in present - expected if entry]
    return [str(entry[0]) for entry in expected - present]


def _erase_keyed(layer: Layer, kind: str, entries: dict[str, object]) -> list[str]:
    """Take these entries out of the layer, and return the key of each that was not there."""
    present = layer.get(kind, {})
    layer[kind] = {key: entry for key, entry in present.items() if entries.get(key) != entry}
    return [key for key, entry in entries.items() if present.get(key) != entry]


def _sizes(points: Points) -> list[int]:
    return [points.lattice.nx, points.lattice.ny, points.board.rows, points.board.cols]
