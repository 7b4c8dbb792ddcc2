"""Whole solution sets, against exhaustive search with the independent checker."""

import shutil
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from checker import VARIANTS, Grid, all_solutions, is_solution, subsets
from support import ROOT, error_of, random_grid, solved_walls, tapa, write

import tapa_asp
from tapa_asp.rules.files.rule_file import load_rule_file
from tapa_asp.rules.program.speed import proof_line

CANNOT_COMBINE = [{"dissected", "toroidal"}, {"islands", "transparent"}, {"cipher", "knapp-daneben"}]


def compare(variants, trials):
    random, with_solutions = Random(str(variants)), 0
    for _ in range(trials):
        grid = random_grid(random, variants)
        found, expected = solved_walls(tapa_asp.parse(grid.text())), all_solutions(grid)
        assert set(found) == expected, grid.text()
        assert len(found) == len(expected), grid.text()
        with_solutions += bool(expected)
    return with_solutions


def test_the_checker_knows_every_built_in_variant():
    assert sorted(VARIANTS) == sorted(path.stem for path in (ROOT / "asp" / "variants").glob("*.lp"))


@pytest.mark.parametrize("variants", [(), *((name,) for name in VARIANTS)], ids=str)
def test_a_variant_agrees_with_exhaustive_search(variants):
    assert compare(variants, 30) >= 8


@pytest.mark.parametrize("pair", list(combinations(VARIANTS, 2)), ids="+".join)
def test_a_pair_agrees_with_exhaustive_search_or_is_refused(pair):
    if set(pair) in CANNOT_COMBINE:
        grid = random_grid(Random(1), pair)
        assert "cannot be combined" in error_of(tapa_asp.solve, tapa_asp.parse(grid.text()))
    else:
        compare(pair, 5)


@pytest.mark.parametrize("size", [(1, 1), (1, 2), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (4, 3), (4, 4)], ids=str)
@pytest.mark.parametrize("variant", ["1-n", "equal", "bw", "dissected", "toroidal"])
def test_speed_rules_lose_no_wall_of_an_empty_grid(variant, size):
    grid = Grid(*size, variants=(variant,))
    assert set(solved_walls(tapa_asp.parse(grid.text()))) == all_solutions(grid)


@pytest.mark.parametrize(("variant", "size"), [("1-n", "5x5"), ("1-n", "5x6"), ("bw", "5x5"), ("dissected", "4x6")])
def test_speed_rules_lose_no_wall_of_a_larger_grid(variant, size):
    rows, cols = map(int, size.split("x"))
    text = Grid(rows, cols).text()
    # A copy under another name gets no speed rules.
    plain = write("copy.lp", tapa("variants", variant).stdout)
    count = tapa_asp.count(tapa_asp.parse(text, variants=variant)).count
    assert count == tapa_asp.count(tapa_asp.parse(text, rules=plain)).count > 0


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
        "clues": lambda wall: grid.runs(wall, (1, 1)) == [2],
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


def test_the_speed_rules_are_proved_for_the_rules_as_they_stand():
    """If this fails, check that asp/speed/ still loses no solution, then put the new line in proved-for.txt."""
    asp = ROOT / "asp"
    helped = {name for path in asp.glob("speed/*.lp") for name in load_rule_file(str(path)).header.helps}
    base = [path for path in asp.rglob("*.lp") if path.parent.name not in ("speed", "tools", "variants")]
    paths = [*base, *(path for path in asp.glob("variants/*.lp") if path.stem in helped)]
    expected = {proof_line(load_rule_file(str(path))) for path in paths if path.stem != "new-variant"}
    assert {line for line in (asp / "speed" / "proved-for.txt").read_text().splitlines() if line[0] != "%"} == expected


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


def test_every_example_of_every_shipped_rule_file_passes():
    done = tapa("test", ROOT / "asp" / "variants", ROOT / "asp" / "new-variant.lp")
    assert done.returncode == 0, done.stdout
    assert all(f"{name}.lp:" in done.stdout for name in VARIANTS)
