"""What we keep in a link's problem layer, to read back what no drawing says exactly.

Penpa+ carries it along when the puzzle is edited and shared again, so all of it is held against the drawing.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ....model.board import Cell, cell_names
from ....model.puzzle import Puzzle
from ....model.words import listed
from .points import Points

KEY = "tapa_asp"


class Record(NamedTuple):
    board: Sequence[int] = ()
    """The link's two sizes, and the rows and columns."""
    frame: Sequence[int] = ()
    variants: Sequence[str] = ()
    params: Mapping[str, str] = {}
    layers: Mapping[str, Sequence[tuple[int, int, str]]] = {}
    legible: Sequence[str] = ()
    """The sides and layers that are read off the drawing."""
    drawn: Mapping[str, Any] = {}
    """The entries of the layer that are only there to be seen."""

    @classmethod
    def of(cls, puzzle: Puzzle, points: Points, legible: Collection[str], drawn: Mapping[str, Any]) -> Record:
        layers = {name: [(*cell, text) for cell, text in layer.items()] for name, layer in puzzle.layers.items()}
        return cls(_sizes(points), frame_of(points), puzzle.variants, puzzle.params, layers, [*legible], drawn)

    @classmethod
    def taken_from(cls, layer: dict[str, Any]) -> Record:
        return cls(**{key: value for key, value in layer.pop(KEY, {}).items() if key in cls._fields})

    def put_into(self, layer: dict[str, Any]) -> None:
        layer[KEY] = {key: value for key, value in self._asdict().items() if value}

    def fits(self, points: Points) -> bool:
        return list(self.board) == _sizes(points)

    @property
    def hidden(self) -> list[str]:
        """The layers that only this record holds."""
        return [name for name, entries in self.layers.items() if entries and name not in self.legible]

    def layers_on(self, points: Points) -> dict[str, dict[Cell, str]]:
        return {
            name: {(int(row), int(col)): str(text) for row, col, text in entries if points.board.has((row, col))}
            for name, entries in self.layers.items()
        }

    def erase_drawn(self, layer: dict[str, Any], points: Points) -> Iterator[str]:
        """Leaves only what is to be read. It yields a doubt if some of the drawing is no longer there."""
        changed: list[object] = []
        for kind, entries in self.drawn.items():
            found = layer.get(kind, {})
            if isinstance(entries, list):
                now, before = set(map(tuple, found)), set(map(tuple, entries))
                changed += [entry[0] for entry in before - now]
                layer[kind] = list(filter(None, now - before))
            else:
                changed += [key for key, entry in entries.items() if found.get(key) != entry]
                layer[kind] = {key: entry for key, entry in found.items() if entries.get(key) != entry}
        if changed:
            cells = cell_names({points.cell[key] for key in map(str, changed) if key in points.cell})
            names = [*self.hidden, *(key for key in self.params if key not in self.legible)]
            kept = listed(f"'{name.replace('_', '-')}:'" for name in names) or "the puzzle"
            where = f" at {listed(cells, 6)}" if cells else ""
            yield f"the drawing was changed in Penpa+{where}. That change is left out, and {kept} read as written."


def frame_of(points: Points) -> list[int]:
    """Two opposite corners, which may be holes."""
    return [int(points.number[corner]) for corner in ((1, 1), (points.board.rows, points.board.cols))]


def _sizes(points: Points) -> list[int]:
    return [points.lattice.nx, points.lattice.ny, points.board.rows, points.board.cols]
