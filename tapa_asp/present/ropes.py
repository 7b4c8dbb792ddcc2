"""Paths of cells in a picture, as thin ropes that stay apart where they share cells."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count, pairwise
from math import dist, hypot
from typing import NamedTuple

from ..model.board import Cell
from ..model.tilings import Point
from .plane import Pixel, Plane, path

# Ropes that meet differ in dash as well as colour, for black-and-white print.
_LOOKS = (("#1c4f9c", ""), ("#b02525", "6 4"), ("#1d6b34", "0.1 4"), ("#6a2fa8", "9 4 0.1 4"))
_LOOP_RADIUS, _CLEARANCE, _BEND, _BETWEEN_LANES, _ALL_LANES = 17, 14, 9, 7, 22


class Rope(NamedTuple):
    line: str
    knot: Pixel | None
    """Its end, unless it runs into itself."""
    paint: str
    dashes: str


class _Stop(NamedTuple):
    cell: Cell
    spot: Pixel
    clearance: float
    """How far the rope keeps from the centre of the cell."""


def ropes(paths: Sequence[Sequence[Cell]], written: Collection[Point], plane: Plane) -> Iterator[Rope]:
    """Each starts with a loop round its first cell, and passes behind what is written in the others."""
    meetings = [[n for n, other in enumerate(paths) if not set(cells).isdisjoint(other)] for cells in paths]
    starts, lanes = {cells[0] for cells in paths}, list[int]()
    for met in meetings:
        lanes.append(next(lane for lane in count() if all(lanes[n] != lane for n in met if n < len(lanes))))
    spacing = min(_BETWEEN_LANES, _ALL_LANES / (max(lanes, default=0) or 1)) * plane.room
    for cells, lane, met in zip(paths, lanes, meetings, strict=True):
        # The same shift across and down parts ropes in rows and in columns. Lanes lie to either side in turn.
        shift = (len(met) > 1) * (-1) ** (lane + 1) * (lane // 2 + 0.5) * spacing
        spots = [(x + shift, y + shift) for x, y in map(plane.centre, cells)]
        (x, y), radius = plane.centre(cells[0]), round(_LOOP_RADIUS * plane.room, 1)
        loop = f"M{x - radius:g} {y:g}" + "".join(f"a{radius} {radius} 0 0 0 {2 * way * radius} 0" for way in (1, -1))
        clear = hypot(_CLEARANCE * plane.room, shift)
        clearances = [radius if cell in starts else clear * (cell in written) for cell in cells]
        pieces = list(_pieces(list(map(_Stop, cells, spots, clearances)), plane))
        knot = None if cells[-1] in cells[:-1] else pieces[-1][-1]
        yield Rope(loop + "".join(map(_rounded, pieces)), knot, *_LOOKS[lane % len(_LOOKS)])


def _towards(start: Pixel, end: Pixel, length: float) -> Pixel:
    share = length / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _clear_of(stop: _Stop, aim: Pixel, plane: Plane) -> Pixel:
    steps = (_towards(stop.spot, aim, length) for length in range(2 * _LOOP_RADIUS))
    return next((spot for spot in steps if dist(spot, plane.centre(stop.cell)) >= stop.clearance - 0.5), stop.spot)


def _pieces(stops: Sequence[_Stop], plane: Plane) -> Iterator[list[Pixel]]:
    """A step from one edge of the grid to the opposite one goes out and comes in again, as on a torus."""
    board, piece = plane.board, list[Pixel]()
    for start, end in pairwise(stops):
        step = abs(start.cell[0] - end.cell[0]), abs(start.cell[1] - end.cell[1])
        wraps = max(step) > 1 and step in ((board.rows - 1, 0), (0, board.cols - 1))
        out, back = (_towards(a.spot, b.spot, -20) if wraps else b.spot for a, b in ((start, end), (end, start)))
        piece = piece or [_clear_of(start, out, plane)]
        if wraps:
            yield [*piece, out]
            piece = [back]
        piece.append(_clear_of(end, back, plane))
        if end.clearance:
            yield piece
            piece = []
    if piece:
        yield piece


def _rounded(spots: Sequence[Pixel]) -> str:
    """Round bends tell two ropes that touch from two that cross."""
    line = path(spots[:1])
    for before, spot, after in zip(spots, spots[1:], spots[2:], strict=False):
        ends = (_towards(spot, before, _BEND), spot, _towards(spot, after, _BEND))
        line += "L{}Q{} {}".format(*(path([end])[1:] for end in ends))
    return f"{line}L{path(spots[-1:])[1:]}"
