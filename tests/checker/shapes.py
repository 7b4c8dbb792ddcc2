"""Polyominoes, and ways to cut a wall into them."""

from collections import defaultdict
from functools import cache
from itertools import combinations, product

TETROMINOES = {"I": "####", "L": "###/#..", "O": "##/##", "S": "##./.##", "T": "###/.#."}
PENTOMINOES = {
    "F": ".##/##./.#.", "I": "#####", "L": "####/#...", "N": "###./..##", "P": "###/##.", "T": "###/.#./.#.",
    "U": "#.#/###", "V": "###/#../#..", "W": "##./.##/..#", "X": ".#./###/.#.", "Y": "####/.#..", "Z": "##./.#./.##",
}  # fmt: skip


def from_first_cell(cells):
    top, left = min(cells)
    return frozenset((r - top, c - left) for r, c in cells)


def images(cells):
    """Turned and mirrored."""
    return {from_first_cell([(r * a, c * b)[::swap] for r, c in cells]) for a, b, swap in product((1, -1), repeat=3)}


def congruent(one, other):
    return len(one) == len(other) and from_first_cell(other) in images(one)


@cache
def pieces_on(board, size):
    """Every place for a piece of that many cells, with its letter. Groups of three have none, and suit any board."""
    if size == 3:
        pairs = ((cell, pair) for cell in board.cells for pair in combinations(board.neighbours[cell] - {cell}, 2))
        return {frozenset([cell, *pair]): "" for cell, pair in pairs}
    found = {}
    for letter, picture in (TETROMINOES if size == 4 else PENTOMINOES).items():
        cells = [(r, c) for r, row in enumerate(picture.split("/")) for c, token in enumerate(row) if token == "#"]
        for moves, start in product(images(cells), board.cells):
            piece = frozenset(board.step(start, move) for move in moves)
            if len(piece) == size and None not in piece:
                found[piece] = letter
    return found


@cache
def pieces_by_cell(board, size):
    found = defaultdict(list)
    for piece, letter in pieces_on(board, size).items():
        for cell in piece:
            found[cell].append((piece, letter))
    return found


def cuts(board, cells, size, allowed=lambda cut, piece, letter: True, cut=()):
    """Each as a tuple of (piece, letter). `allowed` says whether a piece may join those cut so far."""
    if not cells:
        yield cut
    elif len(cells) % size == 0 and all(len(area) % size == 0 for area in board.areas(cells)):
        # A dead end has the fewest choices.
        tip = min(cells, key=lambda cell: (len(board.neighbours[cell] & cells), cell))
        for piece, letter in pieces_by_cell(board, size)[tip]:
            if piece <= cells and allowed(cut, piece, letter):
                yield from cuts(board, cells - piece, size, allowed, (*cut, (piece, letter)))


def touch(board, one, other):
    return any(board.neighbours[cell] & other for cell in one)


def lits_cuts(board, cells):
    def apart_from_its_like(cut, piece, letter):
        return not any(name == letter and touch(board, piece, other) for other, name in cut)

    return cuts(board, cells, 4, apart_from_its_like)
