"""Draw paths of cells in a picture, as thin ropes that stay apart where they share cells."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import dist, hypot
from typing import NamedTuple

from ..model.board import Board, Cell
from ..model.tilings import Point
from .plane import Pixel, Plane, coordinates, path

_COLOURS_AND_DASHES = (
    ("#1c4f9c", ""),
    ("#b02525", "6 4"),
    ("#1d6b34", "0.1 4"),
    ("#6a2fa8", "9 4 0.1 4"),
)
"""Ropes that meet differ in dashes as well as in colour, for black-and-white print."""

# These lengths are in pixels.
_RING_RADIUS = 17
_TEXT_CLEARANCE = 14
"""A rope stops this far from the centre of a cell in which something is written."""
_BEND_RADIUS = 9
_BETWEEN_LANES = 7
_WIDTH_OF_ALL_LANES = 22
_WRAP_LENGTH = 20
"""A rope that wraps round the board runs this far from the centre of its last cell, which is to the edge."""


class Rope(NamedTuple):
    line: str
    """This is its SVG path."""
    knot: Pixel | None
    """This marks its end, unless it runs into itself."""
    paint: str
    dashes: str


class _Stop(NamedTuple):
    """This is where a rope passes through a cell."""

    cell: Cell
    spot: Pixel
    clearance: float
    """The rope is interrupted within this distance of the centre of the cell."""


def ropes(paths: Sequence[Sequence[Cell]], written: Collection[Point], plane: Plane) -> Iterator[Rope]:
    """Yield a rope for each path. It starts with a ring round its first cell, and passes behind the written cells."""
    meetings = _meetings(paths)
    lanes = _lanes(meetings)
    highest_lane = max(lanes, default=0)
    spacing = min(_BETWEEN_LANES, _WIDTH_OF_ALL_LANES / max(highest_lane, 1)) * plane.sign_scale
    radius = round(_RING_RADIUS * plane.sign_scale, 1)
    first_cells = {cells[0] for cells in paths}

    for cells, lane, others in zip(paths, lanes, meetings, strict=True):
        # The same shift across and down parts ropes both in rows and in columns.
        shift = _lane_offset(lane) * spacing if others else 0
        stops = []
        for cell in cells:
            clearance: float = 0
            if cell in first_cells:
                clearance = radius
            elif cell in written:
                clearance = hypot(_TEXT_CLEARANCE * plane.sign_scale, shift)
            x, y = plane.centre(cell)
            stops.append(_Stop(cell, (x + shift, y + shift), clearance))
        pieces = list(_pieces(stops, plane))
        line = _ring(plane.centre(cells[0]), radius) + "".join(map(_with_round_bends, pieces))
        knot = None if cells[-1] in cells[:-1] else pieces[-1][-1]
        paint, dashes = _COLOURS_AND_DASHES[lane % len(_COLOURS_AND_DASHES)]
        yield Rope(line, knot, paint, dashes)


def _meetings(paths: Sequence[Sequence[Cell]]) -> list[list[int]]:
    """Return for each path the indexes of the others that share a cell with it."""
    cell_sets = [set(cells) for cells in paths]
    meetings = []
    for cells in cell_sets:
        meetings.append([index for index, other in enumerate(cell_sets) if other is not cells and other & cells])
    return meetings


def _lanes(meetings: Sequence[Sequence[int]]) -> list[int]:
    """Give each path the lowest lane that no earlier path which it meets has taken."""
    lanes: list[int] = []
    for index, others in enumerate(meetings):
        taken = {lanes[other] for other in others if other < index}
        lane = 0
        while lane in taken:
            lane += 1
        lanes.append(lane)
    return lanes


def _lane_offset(lane: int) -> float:
    """Return how many lanes from the centre of a cell this lane runs. Lanes lie to either side in turn."""
    distance = lane // 2 + 0.5
    return -distance if lane % 2 == 0 else distance


def _ring(centre: Pixel, radius: float) -> str:
    """Return the SVG path of a circle, which takes two arcs."""
    x, y = centre
    arc = f"a{radius} {radius} 0 0 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


def _towards(start: Pixel, end: Pixel, length: float) -> Pixel:
    """Return the place at this distance from the start, on the way to the end."""
    share = length / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _clear_of(stop: _Stop, aim: Pixel, plane: Plane) -> Pixel:
    """Return the first place on the way from a stop to the aim that keeps the stop's clearance, to half a pixel."""
    centre = plane.centre(stop.cell)
    for length in range(2 * _RING_RADIUS):
        spot = _towards(stop.spot, aim, length)
        if dist(spot, centre) >= stop.clearance - 0.5:
            return spot
    return stop.spot


def _wraps(one: Cell, other: Cell, board: Board) -> bool:
    """Tell whether a step goes from one edge of the board to the opposite one, as on a torus."""
    step = (abs(one[0] - other[0]), abs(one[1] - other[1]))
    return max(step) > 1 and step in ((board.rows - 1, 0), (0, board.cols - 1))


def _pieces(stops: Sequence[_Stop], plane: Plane) -> Iterator[list[Pixel]]:
    """Yield the unbroken pieces of a rope. It is broken at each clearance, and where it wraps round the board."""
    piece: list[Pixel] = []
    for start, end in pairwise(stops):
        wraps = _wraps(start.cell, end.cell, plane.board)
        heads_for = end.spot
        comes_from = start.spot
        if wraps:
            heads_for = _towards(start.spot, end.spot, -_WRAP_LENGTH)
            comes_from = _towards(end.spot, start.spot, -_WRAP_LENGTH)
        if not piece:
            piece = [_clear_of(start, heads_for, plane)]
        if wraps:
            yield [*piece, heads_for]
            piece = [comes_from]
        piece.append(_clear_of(end, comes_from, plane))
        if end.clearance:
            yield piece
            piece = []
    if piece:
        yield piece


def _with_round_bends(spots: Sequence[Pixel]) -> str:
    """Return the SVG path through these places. Round bends tell two ropes that touch from two that cross."""
    line = path(spots[:1])
    for before, spot, after in zip(spots, spots[1:], spots[2:], strict=False):
        bend_start = _towards(spot, before, _BEND_RADIUS)
        bend_end = _towards(spot, after, _BEND_RADIUS)
        line += f"L{coordinates(bend_start)}Q{coordinates(spot)} {coordinates(bend_end)}"
    return f"{line}L{coordinates(spots[-1])}"
