"""Serves one Python solver on the benchmark's line protocol: `python adapter.py NAME [FOLDER]`.

A request has a puzz.link URL of the genre tapa, tapaloop or canal, a tab, and the grid with its rows joined by `/`.
The reply has the seconds taken, a space, and the only solution as `.#/##`, or `none`, `multiple` or `unsupported`.
A peer may run under its own Python, so this file imports nothing else of the project.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any

Grid = list[list[str]]
"""The tokens of a puzzle, by rows."""

Shading = set[tuple[int, int]]
"""The shaded cells of a solution. Rows and columns count from 0."""

Attempt = Callable[[], list[Shading]]
"""The work that is timed: to translate a puzzle, solve it, and look for a second solution."""

Preparer = Callable[[str, Grid], "Attempt | None"]
"""Does the work that is not timed. It returns None if its solver cannot take the puzzle."""


def tapa_asp(url: str, grid: Grid) -> Attempt | None:
    """Prepare a puzzle for our own solver."""
    from tapa_asp import parse, solve

    puzzle = parse(url)

    def attempt() -> list[Shading]:
        return [_shading_of(solution.rows) for solution in solve(puzzle).solutions]

    return attempt


def _shading_of(rows: tuple[str, ...]) -> Shading:
    shading = set()
    for row, tokens in enumerate(rows):
        for col, token in enumerate(tokens):
            if token == "#":
                shading.add((row, col))
    return shading


def _genre(url: str) -> str:
    query = url.partition("?")[2]
    return query.partition("/")[0]


def noqx(url: str, grid: Grid) -> Attempt | None:
    """Prepare a puzzle for noqx."""
    from noqx import clingo, manager
    from noqx.puzzle import Direction, Point, Puzzle

    genre = _genre(url)
    if genre not in manager.modules:
        manager.load_solver("solver", genre)
    clingo.Config.max_solutions_to_find = 2
    # At its own time limit noqx would answer with what it has. The benchmark has a limit of its own.
    clingo.Config.time_limit = 3600
    puzzle = Puzzle(genre, "", {"visit_all": False})
    puzzle.row = len(grid)
    puzzle.col = len(grid[0])
    for row, tokens in enumerate(grid):
        for col, token in enumerate(tokens):
            for label, item in _noqx_items(token, genre).items():
                puzzle.text[Point(row, col, Direction.CENTER, label)] = item if item == "?" else int(item)

    def attempt() -> list[Shading]:
        solver = clingo.ClingoSolver()
        solver.solve(manager.generate_program(puzzle))
        return [_cells_of_atoms(model) for model in solver.solution()]

    return attempt


def _noqx_items(token: str, genre: str) -> dict[str, str]:
    """Return the items of a clue, by the labels that noqx gives to their places in the cell."""
    if token == ".":
        return {}
    if genre == "canal":
        return {"normal": token}
    return {f"tapa_{index}": item for index, item in enumerate(token)}


def _cells_of_atoms(model: str) -> Shading:
    return {(int(row), int(col)) for row, col in re.findall(r"\((\d+),(\d+)[,)]", model)}


def multi_puzzle_solver(url: str, grid: Grid) -> Attempt | None:
    """Prepare a puzzle for multi-puzzle-solver, which takes only classic Tapa without the items 0, 8 and ?."""
    import numpy
    from ortools.sat.python import cp_model
    from puzzle_solver.puzzles.tapa.tapa import Board

    # It makes its own solver, which would use every core.
    if not isinstance(cp_model.CpSolver, partial):
        cp_model.CpSolver = partial(_on_one_thread, cp_model.CpSolver)
    characters = "".join(token for row in grid for token in row)
    if _genre(url) != "tapa" or any(item in characters for item in "08?"):
        return None
    rows = []
    for tokens in grid:
        rows.append(["/".join(token.strip(".")) for token in tokens])
    cells = numpy.array(rows)

    def attempt() -> list[Shading]:
        shadings = []
        for solution in Board(cells, separator="/").solve_and_print(verbose=False):
            shadings.append({(cell.y, cell.x) for cell, is_shaded in solution.assignment.items() if is_shaded})
        return shadings

    return attempt


def _on_one_thread(make_solver: Callable[[], Any]) -> object:
    solver = make_solver()
    solver.parameters.num_workers = 1
    return solver


def serve(prepare: Preparer) -> None:
    """Answer each line of the standard input, until that ends."""
    # Whatever a solver prints must not be taken for a reply.
    replies = sys.stdout
    sys.stdout = sys.stderr
    for line in sys.stdin:
        url, _, rows_text = line.partition("\t")
        grid = [row.split() for row in rows_text.split("/")]
        attempt = prepare(url, grid)
        if attempt is None:
            print(0, "unsupported", file=replies, flush=True)
            continue
        started = perf_counter()
        shadings = attempt()
        seconds = perf_counter() - started
        print(seconds, _answer(shadings, grid), file=replies, flush=True)


def _answer(shadings: list[Shading], grid: Grid) -> str:
    if not shadings:
        return "none"
    if len(shadings) > 1:
        return "multiple"
    rows = []
    for row, tokens in enumerate(grid):
        rows.append("".join("#" if (row, col) in shadings[0] else "." for col in range(len(tokens))))
    return "/".join(rows)


_PREPARERS: dict[str, Preparer] = {"tapa_asp": tapa_asp, "noqx": noqx, "multi-puzzle-solver": multi_puzzle_solver}

if __name__ == "__main__":
    solver_name, *folders = sys.argv[1:]
    # The solver's folder takes the place of this one, whose modules could hide the solver's own.
    sys.path[:1] = folders
    serve(_PREPARERS[solver_name])
