"""Clocks, memory gauges and tables."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import tapa_asp
from tapa_asp.solver.clues import kept_grids

from .corpus import blank

TAPA = (sys.executable, "-m", "tapa_asp")
# The generator was tuned on low seeds.
SEEDS = range(4000, 4005)

# A child inherits its parent's peak memory, so a bare interpreter starts the command.
_LAUNCHER = """
import os, sys, time
started = time.perf_counter()
silence = [(os.POSIX_SPAWN_OPEN, number, os.devnull, os.O_WRONLY, 0) for number in (1, 2)]
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=silence), 0)
print(time.perf_counter() - started, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


class Usage(NamedTuple):
    seconds: float
    mebibytes: float


def saved(folder: str, name: str, puzzle: tapa_asp.Puzzle, copies: int = 1) -> str:
    path = Path(folder, f"{name}.tapa")
    path.write_text("---\n".join([tapa_asp.convert(puzzle, "tapa")] * copies), encoding="utf-8")
    return str(path)


def plain_clingo(folder: str, puzzle: tapa_asp.Puzzle) -> list[str]:
    """The command that the first line of `tapa facts --program` gives."""
    program = Path(folder, "program.lp")
    subprocess.run([*TAPA, "facts", "--program", saved(folder, "plain", puzzle), "-o", program], check=True)
    return [sys.executable, "-m", *program.read_text().partition("\n")[0].split()[1:], str(program)]


def yardstick_command(folder: str) -> list[str]:
    """It visits the walls of an empty 5×5."""
    return [*plain_clingo(folder, blank(5)), "-q"]


def run_once(command: Sequence[str]) -> Usage:
    reply = subprocess.run([sys.executable, "-S", "-c", _LAUNCHER, *command], capture_output=True, check=True)
    seconds, peak, code = reply.stdout.split()
    if int(code):
        raise RuntimeError(f"{' '.join(command)} ended with exit code {int(code)}")
    return Usage(float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10))


def run_in_turn(commands: Sequence[Sequence[str]], repeats: int) -> list[Usage]:
    """The median for each command. They take turns, so that a busy machine slows them all alike."""
    rounds = [[run_once(command) for command in commands] for _ in range(repeats)]
    return [Usage(*map(median, zip(*usages, strict=True))) for usages in zip(*rounds, strict=True)]


def _solve_alone(puzzle: tapa_asp.Puzzle) -> float:
    kept_grids.forget()
    return tapa_asp.solve(puzzle).seconds


def solve_in_turn(puzzles: Sequence[tapa_asp.Puzzle], repeats: int) -> list[float]:
    """The median warm time for each puzzle, grounded afresh, after a round that does not count."""
    rounds = [[_solve_alone(puzzle) for puzzle in puzzles] for _ in range(repeats + 1)]
    return [median(seconds[1:]) for seconds in zip(*rounds, strict=True)]


def solve_seconds(puzzle: tapa_asp.Puzzle, repeats: int = 5) -> float:
    return solve_in_turn([puzzle], repeats)[0]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.{1 if seconds < 0.1 else 0}f} ms"


def times(ratio: float) -> str:
    return f"{ratio:.{2 if ratio < 3 else 1 if ratio < 30 else 0}f}"


def versus(ratio: float) -> str:
    """Runs differ by about a tenth."""
    return f"level ({times(ratio)})" if 0.9 <= ratio <= 1.1 else times(ratio)


def spread(ratios: Sequence[float]) -> str:
    return f"{times(median(ratios))} (worst {times(max(ratios))})" if ratios else "no puzzle"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header)):
        print("| " + " | ".join(row) + " |")
    for cells in rows:
        print("| " + " | ".join(map(str, cells)) + " |", flush=True)
