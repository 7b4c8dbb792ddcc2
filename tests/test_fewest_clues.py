"""`generate --fewest-clues`, against trying every puzzle."""

from collections import Counter
from itertools import combinations, product

import pytest
from checker import Grid, all_solutions
from checker.runs import runs_of
from support import error_of, long, tapa, tapa_json, thinned, write

import tapa_asp


def fewest_by_reading_off(rows, cols, variants, is_allowed=lambda cells: True):
    """For rules that read no clue: some wall must be alone with its numbers in these cells."""
    grid = Grid(rows, cols, variants=variants)
    walls = all_solutions(grid)
    for size in range(rows * cols):
        for cells in filter(is_allowed, combinations(grid.cells, size)):
            texts = (tuple(runs_of(grid, wall, x) for x in cells) for wall in walls if wall.isdisjoint(cells))
            if 1 in Counter(texts).values():
                return size
    return None


@pytest.mark.parametrize(
    ("rows", "cols", "variant"),
    thinned(
        [
            (3, 4, "line"),
            (1, 1, ""),
            (3, 3, "hex"),
            (2, 5, "no-squares"),
            (4, 4, "bw"),
            (4, 4, "no-squares"),
            (3, 3, "toroidal"),
        ],
        2,
    ),
)
def test_the_proved_number_is_the_fewest(rows, cols, variant):
    variants = (variant,) * bool(variant)
    result = tapa_asp.generate(rows, cols, variants=variants, fewest_clues=True, seed=1)
    assert (result.status, result.proved) == ("unique", True)
    assert len(result.puzzle.clues) == fewest_by_reading_off(rows, cols, variants)
    assert all_solutions(Grid.of(result.puzzle)) == {result.solutions[0].shaded}


@long
def test_rules_that_read_the_clues_are_tried_with_question_marks_too():
    rule = ':- clue_item(_,_,_,Item), Item != "?".'
    result = tapa_asp.generate(2, 3, rules=write("vague.lp", f"%@ generate: ? ??\n{rule}"), fewest_clues=True, seed=1)
    places = (
        dict(zip(x, texts, strict=True))
        for n in range(4)
        for x in combinations(Grid(2, 3).cells, n)
        for texts in product(("?", "??", "???"), repeat=n)
    )
    fewest = next(len(clues) for clues in places if len(all_solutions(Grid(2, 3, clues))) == 1)
    assert (len(result.puzzle.clues), result.proved) == (fewest, True)


def test_a_symmetry_and_a_draft_are_kept():
    result = tapa_asp.generate(3, 4, symmetry="mirror", fewest_clues=True, seed=2)
    mirrored = fewest_by_reading_off(3, 4, (), lambda cells: {(r, 5 - c) for r, c in cells} == set(cells))
    assert (len(result.puzzle.clues), result.proved) == (mirrored, True)
    result = tapa_asp.finish(tapa_asp.parse("? . . .\n. . . .\n. . . ."), fewest_clues=True, seed=1)
    assert (result.puzzle.clues[1, 1], len(result.puzzle.clues), result.proved) == ("?", 2, True)


def test_too_low_a_most_is_proved_to_leave_no_puzzle():
    (result,) = tapa_json("generate", "--size", "3", "--fewest-clues", "--max-clues", "0")
    assert (result["status"], result["proved"], "fewer than 1 clue" in result["notes"][0]) == ("none", False, True)


@long
def test_clues_without_an_end_leave_it_unproved():
    result = tapa_asp.generate(3, 5, variants="canal-view", symmetry="mirror", fewest_clues=True, seed=1)
    assert (result.status, result.proved, "Others are not tried" in result.notes[0]) == ("unique", False, True)


@long
def test_when_time_runs_out_the_best_so_far_is_handed_out():
    done = tapa(
        "generate", "--size", "9", "--variant", "no-squares", "--fewest-clues", "--timeout", "4", "-o", "a.tapa"
    )
    assert (done.returncode, "a puzzle may have fewer" in done.stderr) == (3, True)
    assert tapa_asp.solve(tapa_asp.load("a.tapa")).status == "unique"


def test_wishes_that_fix_the_clues_are_refused():
    assert "--difficulty" in error_of(tapa_asp.generate, 4, 4, fewest_clues=True, difficulty="easy")
    assert "'places'" in error_of(tapa_asp.finish, tapa_asp.parse(". .\nplaces:\n* ."), fewest_clues=True)
