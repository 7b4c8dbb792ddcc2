"""Random puzzles, the command line, and the shared corpus where it is present."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from checker import Grid, all_walls, wall_fits

import tapa_asp

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
TAPA = [sys.executable, "-m", "tapa_asp"]
UNIQUE = "? . . . 3\n. . . . .\n. . 113 . 1?\n. . . . .\n"
UNIQUE_SOLUTION = [".###.", "##.##", "#....", "####."]
LOOSE = ". . .\n. ? .\n. . .\n"
BROKEN = "5 . .\n. . .\n. . .\n"
ENDLESS = ". . . . . . . . . . . .\n" * 12

needs_shared = pytest.mark.skipif(not (SHARED / "corpus").is_dir(), reason="the shared corpus is absent")


def records(path):
    file = SHARED / path
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()] if file.exists() else []


def puzzle_of(record):
    params = {"pivot": record["pivot"]} if record.get("pivot") is not None else {}
    size = f"{len(record['grid'])}x{len(record['grid'][0].split())}\n"
    return tapa_asp.parse(size + "\n".join(record["grid"]), variants=record["variants"], params=params)


def tapa(*arguments, stdin=None, env=None):
    command = [*TAPA, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", env=os.environ | (env or {}))
    assert "Traceback" not in done.stderr
    assert "internal error" not in done.stderr
    return done


def tapa_json(*arguments, **options):
    return [json.loads(line) for line in tapa(*arguments, "--format", "json", **options).stdout.splitlines()]


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def error_of(action, *arguments, **options):
    with pytest.raises(tapa_asp.InputError) as caught:
        action(*arguments, **options)
    return str(caught.value)


def solved_walls(puzzle):
    """As a list, so that a repeated solution shows."""
    return [solution.shaded for solution in tapa_asp.solutions(puzzle)]


def random_grid(random, variants, most_clues=3, sizes=((3, 4), (4, 3), (3, 3), (2, 5), (4, 4), (1, 5))):
    """Clues are mostly read off a wall that obeys the rules, so that most grids have solutions to compare."""
    rows, cols = random.choice(sizes)
    grid = Grid(rows, cols, variants=tuple(variants))
    if "balance" in variants and random.random() < 0.7:
        grid = replace(grid, params={"pivot": random.randint(1, 2 * cols - 1) / 2})
    if "make-room" in variants:
        regions = {cell: random.choice("ab") for cell in grid.cells if random.random() < 0.9}
        grid = replace(grid, regions=regions, params={**grid.params, "shaded": random.randint(1, 3)})
    for _ in range(200):
        wall = random.choice(all_walls(rows, cols, "toroidal" in variants) or [frozenset()])
        free = [cell for cell in grid.cells if cell not in wall or "transparent" in variants]
        cells = random.sample(free, min(len(free), random.randint(0, most_clues)))
        candidate = replace(grid, clues={cell: random_clue(random, grid.runs(wall, cell), variants) for cell in cells})
        if wall_fits(candidate, wall):
            break
    cell = random.choice(grid.cells)
    if random.random() < 0.2:
        return replace(candidate, clues={**candidate.clues, cell: random.choice(["1", "2", "3", "11", "?", "0"])})
    if random.random() < 0.2 and cell not in candidate.clues:
        return replace(candidate, givens={cell: random.random() < 0.5})
    return candidate


def random_clue(random, runs, variants):
    def item(length):
        if length and random.random() < 0.2:
            return "?"
        if length and "cipher" in variants and random.random() < 0.7:
            return "ABCDEFGH"[length - 1]
        return str(abs(length + random.choice((-1, 1))) if "knapp-daneben" in variants else length)

    return "".join(map(item, runs or [0]))
