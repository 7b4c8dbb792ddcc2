"""Serves one Python solver on the benchmark's line protocol: `python adapter.py NAME [FOLDER]`.

In: a puzz.link URL of the genre tapa, tapaloop or canal, a tab, and the grid with its rows joined by `/`.
Out: the seconds taken, a space, and the only solution as `.#/##`, or `none`, `multiple` or `unsupported`.
A peer may run under its own Python, so this file imports nothing else of the project.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection
from functools import partial
from time import perf_counter
from typing import Any

Grid = list[list[str]]
Walls = list[Collection[tuple[int, int]]]
Attempt = Callable[[], Walls]
"""The timed work: translate, solve, and look for a second solution. Cells count from 0."""


def tapa_asp(url: str, grid: Grid) -> Attempt | None:
    from tapa_asp import parse, solve

    puzzle = parse(url)
    return lambda: [
        {(r, c) for r, row in enumerate(found.rows) for c, mark in enumerate(row) if mark == "#"}
        for found in solve(puzzle).solutions
    ]


def _genre(url: str) -> str:
    return url.partition("?")[2].partition("/")[0]


def noqx(url: str, grid: Grid) -> Attempt | None:
    import re

    from noqx import clingo, manager
    from noqx.puzzle import Direction, Point, Puzzle

    if (genre := _genre(url)) not in manager.modules:
        manager.load_solver("solver", genre)
    # At its own time limit noqx would answer with what it has; the benchmark has a limit of its own.
    clingo.Config.max_solutions_to_find, clingo.Config.time_limit = 2, 3600
    puzzle = Puzzle(genre, "", {"visit_all": False})
    puzzle.row, puzzle.col = len(grid), len(grid[0])
    for r, row in enumerate(grid):
        for c, clue in enumerate(row):
            items = {"normal": clue} if genre == "canal" else {f"tapa_{i}": item for i, item in enumerate(clue)}
            for label, item in items.items() if clue != "." else ():
                puzzle.text[Point(r, c, Direction.CENTER, label)] = item if item == "?" else int(item)

    def attempt() -> Walls:
        solver = clingo.ClingoSolver()
        solver.solve(manager.generate_program(puzzle))
        return [{(int(r), int(c)) for r, c in re.findall(r"\((\d+),(\d+)[,)]", model)} for model in solver.solution()]

    return attempt


def _on_one_thread(make_solver: Callable[[], Any]) -> object:
    solver = make_solver()
    solver.parameters.num_workers = 1
    return solver


def multi_puzzle_solver(url: str, grid: Grid) -> Attempt | None:
    import numpy
    from ortools.sat.python import cp_model
    from puzzle_solver.puzzles.tapa.tapa import Board

    # It makes its own solver, which would use every core.
    if not isinstance(cp_model.CpSolver, partial):
        cp_model.CpSolver = partial(_on_one_thread, cp_model.CpSolver)
    if _genre(url) != "tapa" or any(set(clue) & set("08?") for row in grid for clue in row):
        return None
    cells = numpy.array([["/".join(clue.strip(".")) for clue in row] for row in grid])
    return lambda: [
        {(cell.y, cell.x) for cell, shaded in found.assignment.items() if shaded}
        for found in Board(cells, separator="/").solve_and_print(verbose=False)
    ]


def serve(prepare: Callable[[str, Grid], Attempt | None]) -> None:
    replies, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        url, _, rows_text = line.partition("\t")
        grid = [row.split() for row in rows_text.split("/")]
        attempt = prepare(url, grid)
        started = perf_counter()
        walls = attempt() if attempt else None
        seconds = perf_counter() - started
        if walls is None or len(walls) != 1:
            answer = "unsupported" if walls is None else "multiple" if walls else "none"
        else:
            rows = ("".join(".#"[(r, c) in walls[0]] for c in range(len(row))) for r, row in enumerate(grid))
            answer = "/".join(rows)
        print(seconds, answer, file=replies, flush=True)


if __name__ == "__main__":
    sys.path[:1] = sys.argv[2:]
    serve({"tapa_asp": tapa_asp, "noqx": noqx, "multi-puzzle-solver": multi_puzzle_solver}[sys.argv[1]])
