"""Measures time and memory, and prints tables.

A yardstick is the time that plain clingo needs to visit all solutions of an empty 5×5. A time in yardsticks depends
little on the machine. A time is warm if it is taken in a process that has its imports done and has solved before.
"""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import tapa_asp
from tapa_asp.solver.clues import cache

from .corpus import blank

TAPA = (sys.executable, "-m", "tapa_asp")
# The generator was tuned on low seeds, so it is measured on others.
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
    """The wall-clock time and the peak memory of a process."""

    seconds: float
    mebibytes: float


def saved(folder: str, name: str, puzzle: tapa_asp.Puzzle, copies: int = 1) -> str:
    """Write a .TAPA file that has the puzzle so many times, and return its path."""
    text = tapa_asp.convert(puzzle, "tapa")
    path = Path(folder, f"{name}.tapa")
    path.write_text("---\n".join([text] * copies), encoding="utf-8")
    return str(path)


def plain_clingo(folder: str, puzzle: tapa_asp.Puzzle) -> list[str]:
    """Write the puzzle's whole program into the folder, and return the command that runs clingo on it."""
    program = Path(folder, "program.lp")
    subprocess.run([*TAPA, "facts", "--program", saved(folder, "plain", puzzle), "-o", program], check=True)
    # The first line of the program is a comment that gives the command.
    first_line = program.read_text().partition("\n")[0]
    _, *command = first_line.split()
    return [sys.executable, "-m", *command, str(program)]


def yardstick_command(folder: str) -> list[str]:
    """Return the command whose time is one yardstick."""
    return [*plain_clingo(folder, blank(5)), "-q"]


def run_once(command: Sequence[str]) -> Usage:
    """Run a command without its output, and return what it used."""
    reply = subprocess.run([sys.executable, "-S", "-c", _LAUNCHER, *command], capture_output=True, check=True)
    seconds, peak, code = reply.stdout.split()
    if int(code) != 0:
        raise RuntimeError(f"{' '.join(command)} ended with exit code {int(code)}")
    # macOS gives the peak in bytes, and Linux in kibibytes.
    units_in_a_mebibyte = 2**20 if sys.platform == "darwin" else 2**10
    return Usage(float(seconds), int(peak) / units_in_a_mebibyte)


def run_in_turn(commands: Sequence[Sequence[str]], repeats: int) -> list[Usage]:
    """Return the median usage of each command. They take turns, so that a busy machine slows them all alike."""
    usages_by_command: list[list[Usage]] = [[] for _ in commands]
    for _ in range(repeats):
        for command, usages in zip(commands, usages_by_command, strict=True):
            usages.append(run_once(command))
    return [_median_usage(usages) for usages in usages_by_command]


def _median_usage(usages: Sequence[Usage]) -> Usage:
    return Usage(
        seconds=median(usage.seconds for usage in usages),
        mebibytes=median(usage.mebibytes for usage in usages),
    )


def _solve_alone(puzzle: tapa_asp.Puzzle) -> float:
    cache.forget()
    return tapa_asp.solve(puzzle).seconds


def solve_in_turn(puzzles: Sequence[tapa_asp.Puzzle], repeats: int) -> list[float]:
    """Return the median warm time of each puzzle, grounded afresh each time. The puzzles take turns."""
    # This round only warms the process up.
    for puzzle in puzzles:
        _solve_alone(puzzle)
    durations_by_puzzle: list[list[float]] = [[] for _ in puzzles]
    for _ in range(repeats):
        for puzzle, durations in zip(puzzles, durations_by_puzzle, strict=True):
            durations.append(_solve_alone(puzzle))
    return [median(durations) for durations in durations_by_puzzle]


def solve_seconds(puzzle: tapa_asp.Puzzle, repeats: int = 5) -> float:
    """Return the median warm time of one puzzle."""
    return solve_in_turn([puzzle], repeats)[0]


def in_solves(result: tapa_asp.Result) -> float:
    """Return the time that a result took, as a multiple of the time to solve its puzzle."""
    return result.seconds / solve_seconds(result.puzzle)


def peak_mebibytes(pid: int) -> float | None:
    """Return the most memory that a running process has used, if the system tells, as Linux does."""
    status = Path(f"/proc/{pid}/status")
    text = status.read_text() if status.exists() else ""
    match = re.search(r"VmHWM:\s*(?P<kibibytes>\d+)", text)
    return int(match["kibibytes"]) / 1024 if match else None


def milliseconds(seconds: float) -> str:
    decimals = 1 if seconds < 0.1 else 0
    return f"{seconds * 1000:.{decimals}f} ms"


def mebibytes(amount: float) -> str:
    return f"{amount:.0f} MiB"


def times(ratio: float) -> str:
    """Write a ratio with two or three significant digits."""
    if ratio < 3:
        return f"{ratio:.2f}"
    if ratio < 30:
        return f"{ratio:.1f}"
    return f"{ratio:.0f}"


def versus(ratio: float) -> str:
    """Write a ratio of two times. One near 1 is called level, since two runs differ by about a tenth anyway."""
    return f"level ({times(ratio)})" if 0.9 <= ratio <= 1.1 else times(ratio)


def spread(ratios: Sequence[float]) -> str:
    """Write the median and the greatest of some ratios."""
    if not ratios:
        return "no puzzle"
    return f"{times(median(ratios))} (worst {times(max(ratios))})"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table. If the rows come from a generator, each shows as soon as it is measured."""
    print(f"\n### {title}\n")
    _print_row(header)
    _print_row(["---"] * len(header))
    for row in rows:
        _print_row(row)


def _print_row(cells: Sequence[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
