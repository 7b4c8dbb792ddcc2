"""Measures the tools that finish a setter's draft, and how generated puzzles look beside those of the corpus."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.request import urlopen

import tapa_asp
from tapa_asp.model.board import Cell
from tapa_asp.page.json_values import to_text
from tapa_asp.page.puzzle_data import page_data

from .corpus import Case, blank, classic_squares, thinned
from .measuring import (
    TAPA,
    in_solves,
    print_table,
    run_in_turn,
    run_once,
    saved,
    solve_seconds,
    spread,
    times,
    yardstick_command,
)
from .page import running_server

# With this side, a number of cells is also their percentage of the grid.
_SIDE = 10
_MOST_DRAFTS = 20
_CLUES_IN_A_DRAFT = 3
_PATTERNS_OF_EACH_SIZE = 8
_GENERATED_PUZZLES = 200


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Time `options` and `generate --from`, on puzzles with clues erased and on random places for clues."""
    chosen = classic_squares(cases, _SIDE)[:_MOST_DRAFTS]
    listing_costs = []
    finishing_costs = []
    for seed, case in enumerate(chosen):
        half_set = thinned(case, 0.5)
        emptied_cell = min(case.puzzle.clues.keys() - half_set.clues.keys())
        listing_costs.append(tapa_asp.options(half_set, emptied_cell).seconds / solve_seconds(case.puzzle))
        barely_begun = thinned(case, 1 - _CLUES_IN_A_DRAFT / len(case.puzzle.clues))
        finishing_costs.append(in_solves(tapa_asp.finish(barely_begun, seed=seed)))
    rows = [
        ["`options`, half of the clues set", spread(listing_costs)],
        ["`generate --from`, three clues", spread(finishing_costs)],
    ]
    print_table(f"Drafts of {len(chosen)} classic 10×10s, in solves of the finished puzzle", ["", "Median"], rows)

    _print_options_on_an_open_grid()

    header = ["Places", "Finished in 120 s", "Median", "Solves, of those finished"]
    print_table("Random symmetric places on a 10×10", header, map(_places_row, (16, 18, 20)))


def _print_options_on_an_open_grid() -> None:
    """Time whole `tapa options` processes, and the page's server, where nearly nothing is forced."""
    with TemporaryDirectory() as folder:
        puzzle = replace(blank(24), clues={(12, 12): "3"})
        draft = saved(folder, "draft", puzzle)
        with running_server(draft) as server:
            until_the_first = [_seconds_until_a_clue(server.address, puzzle, f"5,{col}") for col in range(2, 9)]
        single = [*TAPA, "options", draft, "--cell", "r5c7"]
        yardstick, for_a_cell = run_in_turn([yardstick_command(folder), single], 3)
        for_twins = run_once([*single, "--symmetry", "rotate"])
    rows = []
    for what, usage, limit in (("The 23 clues of a cell", for_a_cell, 1), ("The 529 pairs of twins", for_twins, "")):
        rows.append([what, f"{usage.seconds:.2f} s", times(usage.seconds / yardstick.seconds), limit])
    waited = median(until_the_first)
    rows.append(["The first clue from the page's server", f"{waited:.2f} s", times(waited / yardstick.seconds), ""])
    print_table("`options` on a 24×24 with one clue", ["", "Time", "Yardsticks", "Limit"], rows)


def _seconds_until_a_clue(address: str, puzzle: tapa_asp.Puzzle, cell: str) -> float:
    """Ask the page's server for the clues that fit a cell, and return how long the first one takes."""
    fields = {"puzzle": json.loads(to_text(page_data(puzzle))), "cell": cell}
    started = perf_counter()
    with urlopen(f"{address}ask/options", json.dumps(fields).encode()) as response:
        arrivals = [perf_counter() for line in response if "more" in json.loads(line)]
    return arrivals[0] - started


def _places_row(count: int) -> list[object]:
    """Fill some random patterns of so many places with clues."""
    results = []
    for seed in range(_PATTERNS_OF_EACH_SIZE):
        places = dict.fromkeys(_symmetric_places(count, Random(seed)), "*")
        results.append(tapa_asp.finish(replace(blank(_SIDE), layers={"places": places}), seed=1))
    seconds = median(result.seconds for result in results)
    costs = [in_solves(result) for result in results if result.solutions]
    return [count, f"{len(costs)} of {len(results)}", f"{seconds:.2f} s", spread(costs)]


def _symmetric_places(count: int, random: Random) -> list[Cell]:
    """Return so many random cells, in a pattern that half a turn leaves as it is."""
    cells = blank(_SIDE).cells
    upper = random.sample(cells[: len(cells) // 2], count // 2)
    lower = [(_SIDE + 1 - row, _SIDE + 1 - col) for row, col in upper]
    return upper + lower


def look(cases: Sequence[Case], options: Namespace) -> None:
    """Compare the clues and the shading of generated puzzles with those of the corpus."""
    from_corpus = [tapa_asp.solve(case.puzzle) for case in classic_squares(cases, _SIDE)]
    generated = [tapa_asp.generate(_SIDE, _SIDE, seed=seed) for seed in range(_GENERATED_PUZZLES)]
    header = ["", "Puzzles", "Median clues", "Median shaded", "Clues on the edge", "Clues that are 7"]
    rows = [_look_row("The corpus", from_corpus), _look_row("Generated", generated)]
    print_table("The look of a classic 10×10", header, rows)


def _look_row(title: str, results: Sequence[tapa_asp.Result]) -> list[object]:
    clues = [clue for result in results for clue in result.puzzle.clues.items()]
    on_the_edge = [cell for cell, _ in clues if 1 in cell or _SIDE in cell]
    sevens = [cell for cell, text in clues if text == "7"]
    median_clues = median(len(result.puzzle.clues) for result in results)
    median_shaded = median(len(result.solutions[0].shaded) for result in results)
    return [
        title,
        len(results),
        f"{median_clues:g}",
        f"{median_shaded:g}%",
        f"{len(on_the_edge) / len(clues):.0%}",
        f"{len(sevens) / len(clues):.0%}",
    ]
