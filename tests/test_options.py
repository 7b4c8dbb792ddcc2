"""The clues that fit a cell, and needless variants, against exhaustive search."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from checker import Grid, all_solutions
from random_grids import random_grid
from support import BROKEN, LOOSE, ROOT, UNIQUE, error_of, long, run_here, tapa, tapa_json, thinned, write

import tapa_asp
from tapa_asp.running.setter_tasks import FindOptions
from tapa_asp.setter import fitting_clues

CLASSIC_CLUES = "0 1 2 3 4 5 6 7 8 11 12 13 14 15 22 23 24 33 111 112 113 122 1111"
VARIANTS = [(), ("equal",), ("pata",), ("row",), ("bw", "line"), ("islands",), ("transparent",), ("no-squares", "line")]


def expected_options(grid, cells):
    givens = {cell: dark for cell, dark in grid.givens.items() if cell not in cells}
    for clues in product(CLASSIC_CLUES.split(), repeat=len(cells)):
        if walls := all_solutions(
            replace(grid, clues=grid.clues | dict(zip(cells, clues, strict=True)), givens=givens)
        ):
            forced = sum(len({cell in wall for wall in walls}) == 1 for cell in grid.cells)
            yield tapa_asp.Option(clues[0], "unique" if len(walls) == 1 else "multiple", forced, *clues[1:])


@pytest.mark.parametrize("variants", thinned(VARIANTS, 4), ids=str)
def test_options_agree_with_exhaustive_search(variants):
    random, seen = Random(str(variants)), 0
    for _ in range(30 if variants == ("equal",) else 5):
        grid = random_grid(random, variants, 2, ((3, 3), (3, 4)))
        found = tapa_asp.options(tapa_asp.parse(grid.text()), cell := random.choice(grid.cells)).options
        assert sorted(found) == sorted(expected_options(grid, [cell])), grid.text()
        assert [option.forced for option in found] == sorted((option.forced for option in found), reverse=True)
        seen += len(found)
    assert seen


@pytest.mark.parametrize(("symmetry", "twin"), thinned([("rotate", (3, 3)), ("mirror", (1, 3))], 2))
def test_pairs_agree_with_exhaustive_search(symmetry, twin):
    grid = Grid(3, 3)
    found = tapa_asp.options(tapa_asp.parse(grid.text()), (1, 1), symmetry=symmetry)
    assert (found.twin, sorted(found.options)) == (twin, sorted(expected_options(grid, [(1, 1), twin])))


@pytest.mark.parametrize("variants", [(), ("line",), ("transparent",)], ids=str)
def test_forgetting_lemmas_forgets_no_clue(variants, monkeypatch):
    monkeypatch.setattr(fitting_clues, "_OPTIONS_BEFORE_FORGETTING", 1)
    grid = replace(Grid(3, 4), variants=variants, clues={(1, 4): "2"})
    found = run_here(FindOptions((2, 2), "none"), tapa_asp.parse(grid.text())).options
    assert sorted(found) == sorted(expected_options(grid, [(2, 2)]))
    assert sum(option.status == "multiple" for option in found) > 1


def test_a_cell_that_is_its_own_twin_gets_single_clues():
    found = tapa_asp.options(puzzle := tapa_asp.parse(LOOSE), (2, 2), symmetry="rotate")
    assert (found.twin, found.options) == (None, tapa_asp.options(puzzle, (2, 2)).options)


def test_the_exit_code_says_whether_a_clue_fits():
    (result,) = tapa_json("options", write("a.tapa", BROKEN), "--cell", "r1c1")
    assert (result["status"], result["cell"], result["options"][0].keys()) == (
        "none",
        "r1c1",
        {"clue", "status", "forced"},
    )
    assert tapa("options", "a.tapa", "--cell", "r1c1").returncode == 0
    done = tapa("options", "a.tapa", "--cell", "r3c3")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "No clue fits r3c3.")


@pytest.mark.parametrize(
    ("cell", "symmetry", "cause"),
    [((3, 1), "none", "outside the 2x2 grid"), ((1, 1), "none", "is a hole"), ((2, 2), "rotate", "has no twin")],
)
def test_a_place_that_is_no_cell_is_refused(cell, symmetry, cause):
    assert cause in error_of(tapa_asp.options, tapa_asp.parse("~ .\n. ."), cell, symmetry=symmetry)


@long
def test_needless_variants_agree_with_exhaustive_search():
    random, seen = Random(0), set()
    for variants in VARIANTS[1:] * 8:
        grid = random_grid(random, variants, 4, ((3, 3), (3, 4)))
        report, walls = tapa_asp.check(tapa_asp.parse(grid.text())), all_solutions(grid)
        rests = {name: replace(grid, variants=tuple(set(variants) - {name})) for name in sorted(variants)}
        needless = tuple(name for name, rest in rests.items() if all_solutions(rest) == walls)
        assert report.needless == (needless if len(walls) == 1 else None), grid.text()
        seen.add(report.needless and "some")
    assert seen == {None, (), "some"}


def test_a_needless_variant_is_named_and_leaves_the_puzzle_sound():
    done = tapa("check", write("a.tapa", UNIQUE), "--rules", write("idle.lp", ":- black(1,1)."))
    assert (done.returncode, "same single solution without idle." in done.stdout) == (0, True)


def test_a_variant_that_spells_the_clues_is_needed():
    assert tapa_asp.check(tapa_asp.load(ROOT / "puzzles" / "math" / "10x10.tapa")).needless == ()
