"""The benchmark command. It prints Markdown tables."""

from __future__ import annotations

import argparse
import os
import platform
import warnings
from importlib.metadata import version

from . import (
    booklets,
    comparing,
    counting,
    drafts,
    edits,
    enumerating,
    every_variant,
    generating,
    large_grids,
    page,
    peers,
    scaling,
    shortcuts,
    tenfold,
    tools,
    variants,
)
from .corpus import load_cases

# Each function takes the puzzles and the options, and prints its tables.
SECTIONS = {
    "peers": peers.measure,
    "relatives": peers.relatives,
    "start-up": scaling.start_up,
    "variants": variants.large_puzzles,
    "edits": edits.measure,
    "hard-spots": variants.hard_spots,
    "enumeration": enumerating.measure,
    "counting": counting.measure,
    "growth": scaling.growth,
    "tenfold": tenfold.measure,
    "tools": tools.cost,
    "generating": generating.measure,
    "drafts": drafts.measure,
    "look": drafts.look,
    "hints": tools.hints,
    "every-variant": every_variant.measure,
    "compare": comparing.measure,
    "large-grids": large_grids.measure,
    "book": booklets.measure,
    "page": page.measure,
    "shortcuts": shortcuts.measure,
}


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmark", description=__doc__)
    parser.add_argument("corpus", nargs="*", help="puzzle files, folders or .jsonl records (default: puzzles/)")
    parser.add_argument("--only", action="append", choices=SECTIONS, help="run just this section; may repeat")
    parser.add_argument("--repeats", type=int, default=3, help="timings for each median")
    parser.add_argument("--timeout", type=float, default=20, help="seconds for each hard spot")
    parser.add_argument("--jobs", type=int, default=1, help="how many rows of every-variant to measure at a time")
    where = "its folder, or a Python that has it installed (default: this Python)"
    parser.add_argument("--noqx", metavar="WHERE", help=where)
    parser.add_argument("--multi-puzzle-solver", metavar="WHERE", help=where)
    parser.add_argument("--cspuz-core", metavar="COMMAND", help="a command that speaks the protocol of adapter.py")
    parser.add_argument("--puzrs", metavar="COMMAND", help="a command that speaks the protocol of generating.py")
    parser.add_argument("--slow-peer-side", type=int, default=16, help="the longest side for multi-puzzle-solver")
    return parser.parse_args()


def main() -> None:
    """Describe the machine, and print the tables of each chosen section."""
    options = _parse_arguments()
    warnings.simplefilter("ignore", UserWarning)
    cases = load_cases(options.corpus)
    print(
        f"{len(cases)} puzzles; Python {platform.python_version()}, clingo {version('clingo')}, "
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores."
    )
    # A record that has a count may have many solutions, so only the section on counting gets it.
    without_counts = [case for case in cases if case.solutions is None]
    for name in options.only or SECTIONS:
        measure = SECTIONS[name]
        measure(cases if name == "counting" else without_counts, options)


if __name__ == "__main__":
    main()
