"""What the tools do on large grids, tried with windows so small that they often miss a rival."""

from random import Random

import pytest
from support import ROOT, long, run_here, sampled, thinned

import tapa_asp
from tapa_asp.model.results import GeneratorOptions
from tapa_asp.running.tasks import Check, Generate, Solve
from tapa_asp.setter import windows
from tapa_asp.setter.generate import piecewise
from tapa_asp.solver.clues import adding
from tapa_asp.solver.problem import Problem


@pytest.fixture
def small_windows(monkeypatch):
    monkeypatch.setattr(adding, "_LARGE", 0)
    monkeypatch.setattr(windows, "MARGIN", 2)
    monkeypatch.setattr(piecewise, "_SIDE_IF_LARGE", 5)
    monkeypatch.setattr(windows, "TILE_SIDE", 3)


def spare_clues(puzzle):
    """Each from a program of its own, since statistics keep a puzzle off a kept grid."""
    return tuple(
        cell for cell in sorted(puzzle.clues) if run_here(Solve(2, stats=True), puzzle.edited({cell: None})).count == 1
    )


@pytest.mark.parametrize(
    "variant", thinned(["classic", "line", "transparent", "knapp-daneben", "balance", "bw", "hex"], 3)
)
@pytest.mark.parametrize("seed", sampled(range(2), 2))
@long
def test_a_puzzle_made_in_windows_has_no_spare_clue_and_check_finds_added_ones(small_windows, variant, seed):
    made = run_here(
        Generate(GeneratorOptions(), str(seed)), tapa_asp.parse(". . . . . . . . . .\n" * 9, variants=variant)
    )
    assert (made.status, spare_clues(made.puzzle)) == ("unique", ())
    white = sorted(set(made.puzzle.cells) - made.solutions[0].shaded - made.puzzle.clues.keys())
    puzzle = made.puzzle
    for cell in Random(seed).sample(white, 4):
        puzzle = puzzle.edited({cell: tapa_asp.options(puzzle, cell).clingo_options[0].clue})
    assert run_here(Check(), puzzle, tapa_asp.Report).redundant == spare_clues(puzzle) != ()


def test_windows_keep_a_draft_and_a_symmetry(small_windows):
    draft = tapa_asp.parse(". . . . . . . . . .\n" * 10).edited({(3, 3): "113", (8, 2): "7"})
    made = run_here(Generate(GeneratorOptions("rotate", finishes=True), "0"), draft)
    assert made.status == "unique" and draft.clues.items() <= made.puzzle.clues.items()
    assert set(made.puzzle.clues) == {(11 - row, 11 - col) for row, col in made.puzzle.clues}


def test_an_empty_large_grid_is_solved_without_lookahead():
    def looks_ahead(puzzle):
        return any("lookahead" in option for option in Problem(puzzle).program().clingo_options)

    empty = tapa_asp.parse((". " * 100 + "\n") * 100)
    assert not looks_ahead(empty) and looks_ahead(tapa_asp.load(ROOT / "puzzles" / "classic" / "76x76.tapa"))
    assert tapa_asp.solve(empty).status == "multiple"


@pytest.mark.parametrize("seed", thinned(range(6), 3))
def test_a_window_without_its_far_cells_has_the_same_solutions(seed, monkeypatch):
    monkeypatch.setattr(windows, "REACH", 2)
    monkeypatch.setattr(adding, "_LARGE", 0)
    puzzle, random = tapa_asp.load(ROOT / "puzzles" / "classic" / "24x24.tapa"), Random(seed)
    wall = tapa_asp.solve(puzzle).solutions[0].parts
    area = puzzle.board.grown(random.sample(puzzle.cells, 2))
    puzzle = puzzle.edited(dict.fromkeys(puzzle.board.grown(area) & puzzle.clues.keys()))
    cropped, whole = (windows.window(Problem(puzzle, plain=plain), wall, area) for plain in (False, True))
    assert len(cropped.puzzle.cells) < len(whole.puzzle.cells) == 24 * 24
    found = [{other & area for other in x.solver().solutions(10**6)} for x in (cropped, whole)]
    assert found[0] == found[1] != {wall & area}


def test_a_window_that_has_a_rival_already_keeps_the_clues_that_it_needs():
    puzzle = tapa_asp.load(ROOT / "puzzles" / "classic" / "24x24.tapa")
    wall = tapa_asp.solve(puzzle).solutions[0].parts
    problem = Problem(puzzle.edited(dict.fromkeys(cell for cell in puzzle.clues if max(cell) <= 4)))
    assert len(problem.solver().solutions(2)) == 2
    far = [item for item in problem.clues if min(item.cell) > 16]
    erased = windows.eraser_near(problem, wall, far, 24).erased([(item,) for item in far], wall, [None], True)
    assert len(erased) < len(far) / 2
