"""Tests what the tools do on large grids, with windows so small that they often miss another solution."""

from random import Random

import pytest
from support import ROOT, long, run_here, sampled, thinned

import tapa_asp
from tapa_asp.model.results import GeneratorOptions
from tapa_asp.running.setter_tasks import Check
from tapa_asp.running.tasks import Generate, Solve
from tapa_asp.setter import windows
from tapa_asp.setter.generate import tuning
from tapa_asp.solver.clues import adding
from tapa_asp.solver.problem import Problem

CLASSIC = ROOT / "puzzles" / "classic"


@pytest.fixture
def small_windows(monkeypatch):
    monkeypatch.setattr(adding, "_LARGE", 0)
    monkeypatch.setattr(windows, "MARGIN", 2)
    monkeypatch.setattr(tuning, "PIECE_SIDE_IF_LARGE", 5)
    monkeypatch.setattr(windows, "TILE_SIDE", 3)


def spare_clues(puzzle):
    """Return the cells of the spare clues, by erasing each and solving afresh."""
    spare = []
    for cell in sorted(puzzle.clues):
        # With statistics, a puzzle is not solved on a cached grounding.
        if run_here(Solve(2, stats=True), puzzle.edited({cell: None})).count == 1:
            spare.append(cell)
    return tuple(spare)


def shadings_of(area, problem):
    """Return the shaded cells that each solution has in an area."""
    return {solution & area for solution in problem.solver().solutions(10**6)}


@pytest.mark.parametrize(
    "variant", thinned(["classic", "line", "transparent", "knapp-daneben", "balance", "bw", "hex"], 3)
)
@pytest.mark.parametrize("seed", sampled(range(2), 2))
@long
def test_a_puzzle_made_in_windows_has_no_spare_clue_and_check_finds_added_ones(small_windows, variant, seed):
    empty = tapa_asp.parse(". . . . . . . . . .\n" * 9, variants=variant)
    made = run_here(Generate(GeneratorOptions(minimal=True), str(seed)), empty)
    assert made.status == "unique"
    assert spare_clues(made.puzzle) == ()

    puzzle = made.puzzle
    white = sorted(set(puzzle.cells) - made.solutions[0].shaded - puzzle.clues.keys())
    for cell in Random(seed).sample(white, 4):
        # Under knapp-daneben, no classic clue fits a ring with the runs 1, 1 and 3.
        if options := tapa_asp.options(puzzle, cell).options:
            puzzle = puzzle.edited({cell: options[0].clue})
    redundant = run_here(Check(), puzzle).redundant
    assert redundant
    assert redundant == spare_clues(puzzle)


def test_windows_keep_a_draft_and_a_symmetry(small_windows):
    draft = tapa_asp.parse(". . . . . . . . . .\n" * 10).edited({(3, 3): "113", (8, 2): "7"})
    made = run_here(Generate(GeneratorOptions("rotate", finishes=True), "0"), draft)
    assert made.status == "unique"
    assert draft.clues.items() <= made.puzzle.clues.items()
    assert set(made.puzzle.clues) == {(11 - row, 11 - col) for row, col in made.puzzle.clues}


def test_an_empty_large_grid_is_solved_without_lookahead():
    def looks_ahead(puzzle):
        return any("lookahead" in option for option in Problem(puzzle).program().clingo_options)

    empty = tapa_asp.parse((". " * 100 + "\n") * 100)
    assert not looks_ahead(empty)
    assert looks_ahead(tapa_asp.load(CLASSIC / "76x76.tapa"))
    assert tapa_asp.solve(empty).status == "multiple"


@pytest.mark.parametrize("seed", thinned(range(6), 3))
def test_a_window_without_its_far_cells_has_the_same_solutions(seed, monkeypatch):
    monkeypatch.setattr(windows, "REACH", 2)
    monkeypatch.setattr(adding, "_LARGE", 0)
    puzzle = tapa_asp.load(CLASSIC / "24x24.tapa")
    solution = tapa_asp.solve(puzzle).solutions[0].variables
    area = puzzle.board.grown(Random(seed).sample(puzzle.cells, 2))
    clues_near = puzzle.board.grown(area) & puzzle.clues.keys()
    loose = puzzle.edited(dict.fromkeys(clues_near, None))

    cropped = windows.window(Problem(loose), solution, area)
    whole = windows.window(Problem(loose, plain=True), solution, area)
    assert len(cropped.puzzle.cells) < 24 * 24
    assert len(whole.puzzle.cells) == 24 * 24
    expected = shadings_of(area, whole)
    assert expected != {solution & area}
    assert shadings_of(area, cropped) == expected


def test_a_window_that_has_another_solution_already_keeps_the_clues_that_it_needs():
    puzzle = tapa_asp.load(CLASSIC / "24x24.tapa")
    solution = tapa_asp.solve(puzzle).solutions[0].variables
    top_left = [cell for cell in puzzle.clues if max(cell) <= 4]
    problem = Problem(puzzle.edited(dict.fromkeys(top_left, None)))
    assert len(problem.solver().solutions(2)) == 2

    far = [item for item in problem.clues if min(item.cell) > 16]
    eraser = windows.eraser_near(problem, solution, far, margin=24)
    erased = eraser.erase([(item,) for item in far], solution, budgets=[None]).items
    assert len(erased) < len(far) / 2
