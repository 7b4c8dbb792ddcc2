"""Whole solution sets, against exhaustive search with the independent checker."""

import os
import shutil
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from checker import VARIANTS, Grid, all_solutions, clues_hold, is_solution, read, subsets
from pairs import PAIRS, meeting_pairs, refusal
from random_grids import random_grid
from support import ROOT, error_of, sampled, solved_walls, tapa, thinned, trials, write

import tapa_asp

FEW_WALLS = defaultdict(lambda: 9, {"dissected": 1, "loop": 2, "1-n": 3})
FURTHER_SIZES = ((4, 4), (2, 2), (2, 3), (3, 2), (2, 4), (3, 5), (4, 3), (1, 2))
# These never share a wall on a grid that is small enough to search.
NO_COMMON_WALL = "1-n+loop 1-n+like-loop dissected+loop 1-n+diagonal-neighbors dissected+diagonal-neighbors"
NO_COMMON_WALL += " diagonal-neighbors+loop"


def assert_agrees(grid, plain=False):
    """Returns the solutions."""
    expected = all_solutions(grid)
    assert Counter(solved_walls(tapa_asp.parse(grid.text()), plain)) == Counter(expected), (plain, grid.text())
    return expected


def compare(variants, wanted, **options):
    """Empty sets that agree show little, so go on until enough grids had solutions. One in three is solved plainly."""
    random, with_solutions = Random(str(variants)), 0
    for _ in range(10 * wanted):
        with_solutions += bool(assert_agrees(random_grid(random, variants, **options), with_solutions % 3 == 1))
        if with_solutions == wanted:
            return True
    return False


def test_the_checker_knows_every_built_in_variant():
    assert sorted(VARIANTS) == sorted(path.stem for path in (ROOT / "asp" / "variants").glob("*.lp"))


@pytest.mark.parametrize("variants", [(), *((name,) for name in VARIANTS)], ids=str)
def test_a_variant_agrees_with_exhaustive_search(variants):
    assert compare(variants, trials(2, 4))


@pytest.mark.parametrize("variants", thinned([(), *((name,) for name in VARIANTS)], 6), ids=str)
def test_a_board_with_holes_agrees_with_exhaustive_search_or_is_refused(variants):
    if variants == ("dissected",):
        assert "r1c2 is a hole" in error_of(tapa_asp.solve, tapa_asp.parse(". ~", variants=variants))
    else:
        assert compare(variants, 2, most_holes=3, sizes=((3, 4), (4, 4), (4, 3)))


def test_a_pair_that_cannot_combine_is_refused_with_the_reason():
    assert "line needs a board of squares" in error_of(tapa_asp.solve, tapa_asp.parse(". .", variants=("hex", "line")))
    assert "cannot be combined" in refusal(("cipher", "math"))


@pytest.mark.parametrize("pair", thinned(meeting_pairs(), 7), ids="+".join)
def test_a_pair_agrees_with_exhaustive_search(pair):
    # Empty sets that agree show little, so go on until a grid has a solution.
    random = Random(str(pair))
    grids = (random_grid(random, pair, sizes=((3, 4), (3, 3)) if n < 8 else FURTHER_SIZES) for n in range(60))
    grid = next((grid for grid in grids if all_solutions(grid)), None)
    assert (grid is None) == (set(pair) in [set(names.split("+")) for names in NO_COMMON_WALL.split()])
    if grid:
        assert_agrees(grid)
    else:
        # On a larger grid, the pair keeps just those walls of one variant that the checker allows for both.
        grid = Grid(6, 6, variants=pair)
        walls = solved_walls(tapa_asp.parse(replace(grid, variants=(min(pair, key=FEW_WALLS.__getitem__),)).text()))
        assert walls and set(solved_walls(tapa_asp.parse(grid.text()))) == {w for w in walls if is_solution(grid, w)}


@pytest.mark.parametrize(
    "text",
    [
        "variant: nurikabe, rope\nrope: r2c3 r2c4 r1c4\n. . . .\n. . 2 .\n. . . .",
        "variant: cave, rope\nrope: r1c4 r1c3 r2c3 r2c2 r1c2 r1c3\n. . . ?\n. . . 4\n. . . .",
        "variant: irregular, row\n1 . .\n1 . .\n. . .\nmerged:\n. c a\n. c b\nc c b",
        "variant: irregular, peers\n. . . 2\n. . . .\n. . . .\nmerged:\na a a .\n. . a .\n. . a .",
        "variant: hidden-frame, no-squares\nframe: 3x2\n2 . . .\n# . . .\n. . . .",
        "variant: hidden-frame, 1-n\nframe: 2x2\n2 . .\n. . .\n. . .",
        "variant: hidden-frame, nth-seen\nframe: 2x3\nleft: 2:1 . .\n. . .\n. . .\n. . .",
    ],
    ids=lambda text: "+".join(read(text).variants),
)
def test_a_pair_in_which_one_redefines_a_word_of_the_other_is_right_or_refused(text):
    grid = read(text)
    assert refusal(grid.variants) or assert_agrees(grid)


@pytest.mark.skipif(not os.environ.get("TAPA_TEST_ALL_PAIRS"), reason="TAPA_TEST_ALL_PAIRS is not set")
@pytest.mark.parametrize("first", sorted(VARIANTS)[:-1])
def test_every_pair_agrees_with_exhaustive_search_or_is_refused(first):
    for pair in (pair for pair in PAIRS if pair[0] == first and not refusal(pair)):
        random = Random(str(pair))
        for trial in range(4):
            assert_agrees(random_grid(random, pair, sizes=((3, 4), (3, 3), (4, 3))), plain=trial == 1)


@pytest.mark.parametrize("size", [(1, 1), (1, 2), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (4, 3), (4, 4)], ids=str)
@pytest.mark.parametrize("variant", ["1-n", "equal", "bw", "dissected", "toroidal"])
def test_speed_rules_lose_no_wall_of_an_empty_grid(variant, size):
    grid = Grid(*size, variants=(variant,))
    assert set(solved_walls(tapa_asp.parse(grid.text()))) == all_solutions(grid)


@pytest.mark.parametrize(("variant", "size"), [("1-n", "5x5"), ("1-n", "5x6"), ("bw", "5x5"), ("dissected", "4x6")])
def test_speed_rules_lose_no_wall_of_a_larger_grid(variant, size):
    rows, cols = map(int, size.split("x"))
    text = Grid(rows, cols).text()
    puzzle = tapa_asp.parse(text, variants=variant)
    assert tapa_asp.count(puzzle).count == tapa_asp.count(puzzle, plain=True).count > 0


@pytest.mark.parametrize("variant", ["1-n", "equal"])
def test_the_hard_variants_have_a_24x24_wall(variant):
    grid = Grid(24, 24, variants=(variant,))
    (solution,) = tapa_asp.solve(tapa_asp.parse(grid.text()), limit=1).solutions
    assert is_solution(grid, solution.shaded)


def test_each_base_rule_can_be_switched_off():
    grid = Grid(3, 3, {(1, 1): "2"})
    rules = {
        "connected": lambda wall: len(grid.areas(wall)) == 1,
        "no_pool": lambda wall: not grid.has_block(wall),
        "white_clues": lambda wall: (1, 1) not in wall,
        "clues": lambda wall: clues_hold(grid, wall),
    }
    for dropped in rules:
        puzzle = tapa_asp.parse(grid.text(), rules=write(f"{dropped}.lp", f"off({dropped})."))
        kept = [holds for name, holds in rules.items() if name != dropped]
        assert set(solved_walls(puzzle)) == {wall for wall in subsets(grid.cells) if all(r(wall) for r in kept)}


def test_two_colour_speed_rules_go_when_the_wall_need_not_be_connected():
    grid = Grid(3, 3)
    puzzle = tapa_asp.parse(grid.text(), variants="bw", rules=write("loose.lp", "off(connected)."))
    whites = (white for white in subsets(grid.cells) if len(grid.areas(white)) == 1 and not grid.has_block(white))
    walls = {frozenset(grid.cells) - white for white in whites}
    assert set(solved_walls(puzzle)) == {wall for wall in walls if not grid.has_block(wall)}


@pytest.mark.parametrize(
    ("file", "old", "new", "text", "count"),
    [
        ("variants/1-n", ":- in_column(C,N), in_column(C2,N), C < C2.", "", "variant: 1-n\n. . . .", 10),
        ("base", ":- clue(R,C), black(R,C), not off(white_clues).", "", "1 .", 2),
        ("base", "% Shade some cells.", "off(connected).", ". . .", 8),
        ("clues/meaning", 'means("?",1..8)', 'means("?",0..8)', "? . .", 3),
    ],
)
def test_an_edit_in_a_checkout_takes_effect_and_no_speed_rule_overrides_it(file, old, new, text, count):
    for folder in ("asp", "tapa_asp"):
        shutil.copytree(ROOT / folder, folder)
    edited = Path("asp", f"{file}.lp")
    assert old in edited.read_text()
    write(edited, edited.read_text().replace(old, new))
    assert tapa("count", "-", "--format", "lines", stdin=text).stdout == f"{count}\n"


def test_the_examples_of_shipped_rule_files_pass():
    """The test of their coverage runs the examples of every variant."""
    files = sampled([ROOT / "asp" / "new-variant.lp", *sorted(ROOT.glob("asp/variants/*.lp"))], 6)
    done = tapa("test", *files)
    assert done.returncode == 0, done.stdout
    assert all(f"{file.name}:" in done.stdout for file in files)
