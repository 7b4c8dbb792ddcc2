"""Clues outside the grid. Each function gives all tokens that are true of a line."""

from itertools import groupby
from math import prod


def stretches_along(grid, wall, side, number):
    """Each as whether it is shaded, and its length. A hole ends a stretch, and is none."""
    colours = (None if cell in grid.holes else cell in wall for cell in grid.board.line_from(side, number))
    return [(dark, len(list(cells))) for dark, cells in groupby(colours) if dark is not None]


def shaded_along(grid, wall, side, number):
    return [length for dark, length in stretches_along(grid, wall, side, number) if dark]


def skyscrapers(grid, wall, side, number):
    lengths = shaded_along(grid, wall, side, number)
    return [str(sum(length > max(lengths[:at], default=0) for at, length in enumerate(lengths)))]


def comparison(grid, wall, side, number):
    if number == (grid.rows if side in ("left", "right") else grid.cols):
        return []
    this, following = (sum(shaded_along(grid, wall, side, n)) for n in (number, number + 1))
    return ["<" if this < following else ">" if this > following else "="]


def nth_seen(grid, wall, side, number):
    return [f"{at}:{length}" for at, (_, length) in enumerate(stretches_along(grid, wall, side, number), 1)]


def operations(grid, wall, side, number):
    if len(lengths := sorted(shaded_along(grid, wall, side, number))) < 2:
        return []
    *others, longest = lengths
    tokens = [f"+{sum(lengths)}", f"*{prod(lengths)}"]
    tokens += [f"-{longest - sum(others)}"] * (longest >= sum(others))
    return tokens + [f"/{longest // prod(others)}"] * (longest % prod(others) == 0)


TOKENS = {"skyscrapers": skyscrapers, "outside": comparison, "nth-seen": nth_seen, "operation": operations}


def true_tokens(grid, wall, side, number):
    return [token for name in grid.variants if name in TOKENS for token in TOKENS[name](grid, wall, side, number)]


def tokens_hold(grid, wall, white, runs):
    return all(token in true_tokens(grid, wall, side, number) for token, side, number in grid.outside)


OUTSIDE_RULES = dict.fromkeys(TOKENS, tokens_hold)
