"""What a rule file can use for further walls, two lists, styled drawings and invented paths."""

import re

import pytest
from checker import Grid, subsets
from support import error_of, solved_walls, tapa, write

import tapa_asp

TWO_WALLS = """
%@ answer: red/2, blue/2
#include <walls>.
off(connected; no_pool).
{ red(R,C); blue(R,C) } = 1 :- black(R,C).
wall(red; blue).
in_wall(red,R,C)  :- red(R,C).
in_wall(blue,R,C) :- blue(R,C).
"""


def test_each_further_wall_is_connected_and_a_sweep_can_count_them():
    grid = Grid(2, 4, holes=frozenset({(1, 1)}))
    walls = [cells for cells in subsets(grid.cells) if len(grid.areas(cells)) <= 1]
    pairs = sum(red.isdisjoint(blue) for red in walls for blue in walls)
    rules = write("two.lp", TWO_WALLS)
    assert len(solved_walls(tapa_asp.parse(grid.text(), rules=rules))) == pairs
    assert "method: sweep" in tapa("count", "--rules", rules, "--size", "4x5", "--stats").stderr


def test_a_wall_that_is_not_named_is_refused():
    rules = write("two.lp", TWO_WALLS.replace("wall(red; blue)", "wall(red)"))
    assert "needs wall/1" in error_of(tapa_asp.solve, tapa_asp.parse(". .", rules=rules))


def test_the_outer_ring_of_visionary_may_have_a_run_above_nine():
    rows = ["# # # # #", "# + + + #", "# + 0|11 + #", "# + + + #", ". + + + ."]
    puzzle = tapa_asp.parse("\n".join(rows), variants="visionary")
    assert [len(wall) for wall in solved_walls(puzzle)] == [11]


@pytest.mark.parametrize(
    "lines",
    [
        ["lists of digit"],
        ["two list of number"],
        ["two lists of"],
        ["two lists of numbers"],
        ["list of number | list of number"],
        ["list of words of A-Z"],
        ["list of number number"],
        ["word of A-Z and letter of AB"],
        ["two lists of number|number"],
        ["list of number", "word of A-Z"],
        ["+number", "list of number"],
    ],
    ids=" & ".join,
)
def test_a_spelling_that_makes_no_sense_is_refused_with_its_line(lines):
    rules = write("mine.lp", "".join(f"%@ spelling: {line}\n" for line in lines))
    assert f"mine.lp:{len(lines)}" in error_of(tapa_asp.parse, ". .", rules=rules)


def picture(drawing):
    write("mine.lp", f"%@ spelling: two lists\nextend(drawing).\n{drawing}")
    return tapa("convert", write("a.tapa", "variant: mine\n12|3 . ."), "--to", "svg")


def test_a_line_has_its_width_and_colour_and_each_list_its_ink():
    svg = picture("draw_line((1,2),(1,3),red,25). draw_bulb((1,2),red). draw_ink((1,1),red). draw_second_ink((1,1),5).")
    svg = svg.stdout
    (red,) = re.findall(r'class="band" .* stroke="(#\w+)" stroke-width="10.0"', svg)
    assert re.search(f'class="bulb" .* fill="{red}"', svg)
    one, two, three = re.findall(r'<path transform=.* stroke="(#\w+)"', svg)
    assert one == two == red != three


def test_a_bad_width_is_refused_with_its_rule():
    assert re.search(
        r"mine.lp:3.* in draw_line, 'wide' is no width", picture("draw_line((1,2),(1,3),red,wide).").stderr
    )


@pytest.mark.parametrize(
    ("symmetry", "twin"), [("rotate", lambda row, col: (8 - row, 8 - col)), ("mirror", lambda row, col: (row, 8 - col))]
)
def test_invented_thermometers_are_symmetric_and_pass_no_clue(symmetry, twin):
    draft = tapa_asp.empty(7, 7, variants="thermometer").edited({(3, 2): "?"})
    puzzle = tapa_asp.finish(draft, seed=1, symmetry=symmetry).puzzle
    paths = puzzle.paths["thermometer"]
    assert len(paths) == 4 and sorted(paths) == sorted([twin(*cell) for cell in path] for path in paths)
    assert puzzle.clues.keys().isdisjoint(cell for path in paths for cell in path)


def test_an_invented_parameter_replaces_its_default_except_in_a_draft():
    assert tapa_asp.generate(5, 5, seed=1, variants="star").puzzle.params == {"stars": "1"}
    assert not tapa_asp.finish(tapa_asp.empty(5, 5, variants="star"), seed=1).solutions
