"""Measures `generate --difficulty easy` beside the generator of puzrs, which makes only puzzles of about that kind.

The command for puzrs reads lines of the form `ROWS COLS SEED`. It answers each with the seconds taken, a space, and the
grid with its rows joined by `/`.
"""

from __future__ import annotations

import shlex
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

import tapa_asp

from .corpus import Case
from .measuring import SEEDS, milliseconds, print_table, versus
from .peers import Server

_SIDES = (10, 17, 24)
_OURS = "tapa_asp"
_WARM_UP_SIDE = 6


class _Made(NamedTuple):
    """A new puzzle, and the time that it took."""

    seconds: float
    puzzle: tapa_asp.Puzzle


_Generator = Callable[[int, int], _Made | None]
"""Given a side and a seed, it makes a square puzzle, or returns None if it fails."""


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Let the generators take turns for each size and seed, each in a warm process."""
    with ExitStack() as stack:
        generators: dict[str, _Generator] = {_OURS: _by_us}
        if options.puzrs:
            server = stack.enter_context(Server(shlex.split(options.puzrs)))
            generators["puzrs"] = partial(_by_puzrs, server)
        else:
            print("\npuzrs: absent.")
        for generate in generators.values():
            generate(_WARM_UP_SIDE, 0)
        header = ["Generator", "Size", "Unique", "Median time", "Slowest", "Mean clues", "tapa_asp is faster by"]
        rows = (row for side in _SIDES for row in _rows(generators, side))
        print_table(f"Generating an easy classic puzzle, with {len(SEEDS)} seeds", header, rows)


def _by_us(side: int, seed: int) -> _Made | None:
    result = tapa_asp.generate(side, side, difficulty="easy", seed=seed)
    return _Made(result.seconds, result.puzzle) if result.solutions else None


def _by_puzrs(server: Server, side: int, seed: int) -> _Made | None:
    reply = server.request(f"{side} {side} {seed}")
    if reply is None:
        return None
    return _Made(reply.seconds, tapa_asp.parse(reply.answer.replace("/", "\n")))


def _rows(generators: dict[str, _Generator], side: int) -> Iterator[list[object]]:
    made_by: dict[str, list[_Made]] = {name: [] for name in generators}
    for seed in SEEDS:
        for name, generate in generators.items():
            if made := generate(side, seed):
                made_by[name].append(made)

    medians = {name: median(made.seconds for made in results) for name, results in made_by.items() if results}
    for name, results in made_by.items():
        unique = [made for made in results if tapa_asp.solve(made.puzzle).status == "unique"]
        row: list[object] = [name, f"{side}×{side}", f"{len(unique)} of {len(SEEDS)}"]
        if results:
            row.append(milliseconds(medians[name]))
            row.append(milliseconds(max(made.seconds for made in results)))
            row.append(f"{fmean(len(made.puzzle.clues) for made in results):.0f}")
            is_comparable = name != _OURS and _OURS in medians
            row.append(versus(medians[name] / medians[_OURS]) if is_comparable else "")
        yield row
