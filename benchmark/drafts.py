"""From a draft to a puzzle: `options`, `generate --from`, and the look of what is generated."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import median

import tapa_asp
from tapa_asp.model.board import Cell

from .corpus import Case, blank, thinned
from .measuring import print_table, solve_seconds, spread

_PUZZLES, _PATTERNS, _GENERATED = 20, 8, 200


def _symmetric_places(size: int, random: Random) -> list[Cell]:
    upper = random.sample(blank(10).cells[:50], size // 2)
    return [*upper, *((11 - row, 11 - col) for row, col in upper)]


def measure(cases: Sequence[Case], options: Namespace) -> None:
    tens = [case for case in cases if case.is_classic and case.is_square(10)]
    listings, finishes = [], []
    for seed, case in enumerate(tens[:_PUZZLES]):
        half = thinned(case, 0.5)
        cell = min(case.puzzle.clues.keys() - half.clues.keys())
        listings.append(tapa_asp.options(half, cell).seconds / solve_seconds(case.puzzle))
        made = tapa_asp.finish(thinned(case, 1 - 3 / len(case.puzzle.clues)), seed=seed)
        finishes.append(made.seconds / solve_seconds(made.puzzle))
    rows = [
        ["`options`, half of the clues set", spread(listings)],
        ["`generate --from`, three clues", spread(finishes)],
    ]
    print_table(f"Drafts of {len(listings)} classic 10×10s, in solves of the finished puzzle", ["", "Median"], rows)

    def filling(size: int) -> list[object]:
        layers = ({"places": dict.fromkeys(_symmetric_places(size, Random(seed)), "*")} for seed in range(_PATTERNS))
        results = [tapa_asp.finish(replace(blank(10), layers=layer), seed=1) for layer in layers]
        seconds = median(result.seconds for result in results)
        solves = [result.seconds / solve_seconds(result.puzzle) for result in results if result.solutions]
        return [size, f"{len(solves)} of {len(results)}", f"{seconds:.2f} s", spread(solves)]

    header = ["Places", "Finished in 120 s", "Median", "Solves, of those finished"]
    print_table("Random symmetric places on a 10×10", header, map(filling, (16, 18, 20)))


def look(cases: Sequence[Case], options: Namespace) -> None:
    def row(title: str, results: Sequence[tapa_asp.Result]) -> list[object]:
        clues = [clue for result in results for clue in result.puzzle.clues.items()]
        return [
            title,
            len(results),
            f"{median(len(result.puzzle.clues) for result in results):g}",
            f"{median(len(result.solutions[0].shaded) for result in results):g}%",
            f"{sum(1 in cell or 10 in cell for cell, _ in clues) / len(clues):.0%}",
            f"{sum(text == '7' for _, text in clues) / len(clues):.0%}",
        ]

    given = [tapa_asp.solve(case.puzzle) for case in cases if case.is_classic and case.is_square(10)]
    made = [tapa_asp.generate(10, 10, seed=seed) for seed in range(_GENERATED)]
    header = ["", "Puzzles", "Median clues", "Median shaded", "Clues on the edge", "Clues that are 7"]
    print_table("The look of a classic 10×10", header, [row("The corpus", given), row("Generated", made)])
