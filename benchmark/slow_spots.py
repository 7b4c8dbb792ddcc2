"""The longest runs of the tools, in yardsticks."""

from __future__ import annotations

import tempfile
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median

import tapa_asp

from .corpus import BUNDLED, Case, blank
from .measuring import print_table, run_once, times, yardstick_command

_ROOM_SIDE = 3
# A run is cut short after so many yardsticks.
_PATIENCE, _PATIENCE_IF_LARGE = 20, 60


def _template(side: int, variant: str) -> tapa_asp.Puzzle:
    """With square rooms, if the rules need regions."""
    path = next((BUNDLED / variant).glob("*.tapa"))
    if "regions" not in tapa_asp.load(path).layers:
        return blank(side, variant)
    count = side // _ROOM_SIDE
    rooms = (" ".join(f"r{row * count // side}c{col * count // side}" for col in range(side)) for row in range(side))
    return tapa_asp.parse("\n".join([*blank(side).grid, "regions:", *rooms]), variants=variant)


def _text(results: Sequence[tapa_asp.Result], yardstick: float) -> str:
    if not results:
        return ""
    figure = times(median(result.seconds for result in results) / yardstick)
    return f"over {figure}" if 2 * sum(result.status == "timeout" for result in results) > len(results) else figure


def measure(cases: Sequence[Case], options: Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = yardstick_command(folder)

        def large(title: str, run: Callable[..., tapa_asp.Result]) -> list[str]:
            yardstick = run_once(command).seconds
            result = run(timeout=_PATIENCE_IF_LARGE * yardstick)
            return [title, f"{result.seconds:.1f} s", _text([result], yardstick)]

        def row(variant: str) -> list[str]:
            yardstick, figures = run_once(command).seconds, []
            for side, seeds in ((10, range(options.repeats)), (17, range(1))):
                like, patience = _template(side, variant), _PATIENCE * yardstick
                make = (
                    partial(tapa_asp.finish, like)
                    if like.layers
                    else partial(tapa_asp.generate, side, side, variants=variant)
                )
                made = [make(seed=seed, timeout=patience) for seed in seeds]
                paths = [tapa_asp.hint(x.puzzle, whole_path=True, timeout=patience) for x in made if x.solutions]
                figures += [_text(made, yardstick), _text(paths, yardstick) or "no puzzle"]
            return [variant, *figures]

        runs: dict[str, Callable[..., tapa_asp.Result]] = {
            "`solve`, empty 100×100": partial(tapa_asp.solve, blank(100)),
            "`check`, the bundled 76×76": partial(tapa_asp.check, tapa_asp.load(BUNDLED / "classic" / "76x76.tapa")),
            "`generate`, classic 100×100": partial(tapa_asp.generate, 100, 100, seed=0),
        }
        print_table("Large grids", ["", "Time", "Yardsticks"], map(large, runs, runs.values()))
        header = ["Variant", "`generate` 10×10", "`hint --all`", "`generate` 17×17", "`hint --all`"]
        variants = sorted({"classic", *(name for puzzle in tapa_asp.load_all(BUNDLED) for name in puzzle.variants)})
        print_table("Generating, and the hints for each puzzle made, in yardsticks", header, map(row, variants))
