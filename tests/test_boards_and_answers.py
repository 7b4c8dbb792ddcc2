"""Holes, hexagons, outside clues, marks on edges and larger answers, through every command."""

from dataclasses import replace
from random import Random

import pytest
from checker import CONTEST_VARIANTS, NEW_VARIANTS, VARIANTS, Grid, all_solutions, is_solution
from random_grids import random_grid
from support import ROOT, error_of, long, parts_of, sampled, tapa, tapa_json, thinned, write

import tapa_asp
from tapa_asp.model.board import Board
from tapa_asp.model.tilings import HEXAGONS, SQUARES, Tiling

# Two loops pass through all of these cells.
FULL_LOOP = "variant: like-loop\n" + "# # # #\n" * 3
SMALL_LOOP = "variant: like-loop\n. . . .\n. . . 2\n"
SKYSCRAPERS = "variant: skyscrapers\nleft: 2 .\n. . . .\n. . . .\n"
STARS = "%@ answer: star/2\n% One shaded cell has the star.\n{ star(R,C) : black(R,C) } = 1.\n"


def test_a_hole_in_json_lines_and_text():
    (result,) = tapa_json("check", "-", stdin="2 ~\n. .")
    assert (result["grid"], result["solutions"], result["common"]) == (["2 ~", ". ."], [[".~", "##"]], [".~", "##"])
    assert tapa("solve", "-", "--format", "lines", stdin="2 ~\n. .").stdout == ".~/##\n"
    assert "\n2 ~\n# #\n" in tapa("solve", "-", stdin="2 ~\n. .").stdout
    assert tapa_asp.check(tapa_asp.parse("# ~ #\n# # #"), key_rows=[1]).key == "11"


def test_solutions_with_one_shading_differ_by_their_marks():
    (result,) = tapa_json("solve", "--all", "-", stdin=FULL_LOOP)
    assert (result["status"], result["solutions"]) == ("multiple", [["####"] * 3] * 2)
    assert [len(marks) for marks in result["marks"]] == [12, 12] and result["marks"][0] != result["marks"][1]
    assert all(marks == sorted(marks) for marks in result["marks"])
    assert len(set(tapa("solve", "--all", "-", "--format", "lines", stdin=FULL_LOOP).stdout.splitlines())) == 2
    assert "another one differs in r1c2-r1c3" in tapa("solve", "-", stdin=FULL_LOOP).stdout
    (report,) = tapa_json("check", "-", stdin=FULL_LOOP)
    assert (report["status"], report["common"]) == ("multiple", ["####"] * 3)
    assert set(report["open_marks"]) == set(result["marks"][0]) ^ set(result["marks"][1])
    assert "marks" not in tapa_json("solve", "-", stdin=". .")[0]


def test_another_file_reads_the_answer_of_a_built_in_variant():
    rule = write("a.lp", ":- not link(1,2,1,3).")
    assert tapa_asp.count(tapa_asp.parse(FULL_LOOP, rules=rule)).count == 1


@pytest.mark.parametrize("layer", ["┌ ─ ┐ .\n└ ─ ┘ 2", "es we SW +\nne ew nw .", "┌─┐.\n└─┘2"])
def test_a_loop_as_an_answer(layer):
    report = tapa_asp.check(tapa_asp.parse(f"{SMALL_LOOP}answer:\n{layer}"))
    assert (report.answer, len(report.puzzle.answer_marks), report.notes) == ("right", 6, ())


def test_a_loop_that_branches_is_named_with_its_place():
    (fault,) = tapa_asp.check(tapa_asp.parse(f"{SMALL_LOOP}answer:\n┌ ┬ ┐ .\n└ ┴ ┘ 2")).faults
    assert (fault.cells, "branches" in fault.description) == (((1, 2), (2, 2)), True)


def test_an_answer_without_marks_is_checked_as_a_shading():
    report = tapa_asp.check(tapa_asp.parse(f"{SMALL_LOOP}answer:\n# # # .\n# # # ."))
    assert (report.answer, "only its shading" in report.notes[0]) == ("right", True)


@pytest.mark.parametrize(
    ("marks", "answer"), [("star(1, 2)", "right"), ("star(1,2), star(2,1)", "wrong"), ("star(7,7)", "wrong")]
)
def test_marks_of_any_answer_can_be_listed(marks, answer):
    puzzle = tapa_asp.parse(f"answer-marks: {marks}\n3 .\n. .\nanswer:\n. #\n# #", rules=write("stars.lp", STARS))
    assert tapa_asp.check(puzzle).answer == answer


def test_a_hint_draws_links_and_points_out_a_wrong_one():
    puzzle = tapa_asp.load(ROOT / "puzzles" / "like-loop" / "6x6.tapa")
    hints = tapa_asp.hint(puzzle, whole_path=True)
    (solution,) = hints.solutions
    assert sorted(mark for step in hints.steps for mark in step.marks) == list(solution.marks)
    (step,) = tapa_asp.hint(replace(puzzle, answer_marks={solution.marks[0]: False})).steps
    assert (step.kind, step.marks) == ("wrong mark", solution.marks[:1])


def test_a_hint_names_the_outside_clue_or_mark_that_it_uses():
    (result,) = tapa_json("hint", "-", stdin=SKYSCRAPERS)
    (step,) = result["steps"]
    assert (step["shade"], step["extras"], "at left 1 must see 2" in step["text"]) == (
        ["r1c1", "r1c3", "r1c4"],
        ["left 1"],
        True,
    )
    assert result["outside"] == {"left": ["2", "."]}
    (step,) = tapa_asp.hint(tapa_asp.parse("variant: borders\n# . .\nright-edge:\nX . .")).steps
    assert (step.white, step.extras) == (((1, 2),), ((1, 1, "right_edge"),))


def test_outside_clues_clash_and_can_be_spare():
    (clash,) = tapa_json("check", "-", stdin="variant: skyscrapers\nleft: 1\nright: 0\n. . ?")
    assert (clash["conflict"], clash["conflict_extras"]) == ([], ["right 1"])
    (spare,) = tapa_json("check", "-", stdin="variant: skyscrapers\nleft: 1 .\n3 .\n. .")
    assert (spare["redundant"], spare["redundant_extras"]) == ([], ["left 1"])


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("variant: skyscrapers\ntop: 1 .\n. . .", ["2:6:", "2 tokens", "Expected 3"]),
        ("variant: skyscrapers\nleft: A\n. . .", ["2:7:", "'A' at left 1", "whole number"]),
        ("variant: borders\n. .\nright-edge:\n. x", ["3:1:", "r1c2", "no edge"]),
        ("variant: borders\n. ~\nright-edge:\nx .", ["r1c1", "no edge"]),
        ("variant: borders\n. .\nright-edge:\no .", ["'o' at right-edge r1c1", "x or ="]),
        ("variant: hex, line\n. .", ["1:1:", "line needs a board of squares"]),
        ("variant: math\n. 13", ["2:3:", "'13'", "+6"]),
        ("variant: canal-view\n. 1?", ["2:3:", "whole number"]),
        (f"{SMALL_LOOP}answer:\n┼ . . .\n. . . .", ["5:1:", "r1c1 leaves the board"]),
        (f"answer-marks: lnik(1,1,1,2)\n{SMALL_LOOP}", ["1:15:", "link/4"]),
        (". ~\nanswer:\n# #", ["3:3:", "r1c2 is a hole"]),
    ],
)
def test_bad_input_names_the_place_and_the_cause(text, parts):
    message = error_of(lambda: tapa_asp.solve(tapa_asp.parse(text)))
    assert [part for part in parts if part not in message] == []


def test_whole_numbers_and_signs():
    assert tapa_asp.parse("×6 x6 *06 +7 + ?", variants="math").grid == ["*6 *6 *6 +7 + ?"]
    assert tapa_asp.parse("21 12 10", variants="canal-view").grid == ["21 12 10"]


def test_a_ring_may_be_longer_than_eight():
    """The 16 cells at a distance of two, and a run of 16 behind a question mark."""
    rule = """off(ring; ring_length). ring_length(R,C,16) :- clue(R,C).
    ring(R,C,I+3,R-2,C+I; R,C,I+7,R+I,C+2; R,C,I+11,R+2,C-I; R,C,I+15,R-I,C-2) :- clue(R,C), I = -2..1."""
    text = ". . . . .\n. + + + .\n. + ? + .\n. + + + .\n. . . . ."
    counts = [tapa_asp.count(tapa_asp.parse(text.replace("?", clue), rules=write("a.lp", rule))).count for clue in "?7"]
    assert counts == [16 * 15 + 1, 16]


@pytest.mark.parametrize("name", [*NEW_VARIANTS, *thinned(CONTEST_VARIANTS, 4)])
def test_a_users_file_is_not_hidden_by_a_built_in_one(name):
    write("book/a.tapa", f"variant: {name}\n. .")
    write(f"{name}.lp", ":- black(1,1).")
    assert (tapa_asp.count(tapa_asp.load("book/a.tapa")).count, tapa_asp.load("book/a.tapa").tiling) == (1, "squares")


@pytest.mark.parametrize("variant", thinned(NEW_VARIANTS, 3))
@long
def test_generate_and_hint(variant):
    made = tapa_asp.generate(4, 4, seed=1, variants=variant)
    wall = parts_of(made.solutions[0])
    assert all_solutions(Grid.of(made.puzzle)) == {wall}
    assert tapa_asp.parse(tapa_asp.convert(made.puzzle, "tapa")) == made.puzzle
    steps = tapa_asp.hint(made.puzzle, whole_path=True).steps
    assert {part for step in steps for part in (*step.shade, *step.marks)} == wall


@pytest.mark.parametrize("symmetry", ["rotate", "mirror"])
def test_generate_keeps_the_outline_of_a_board_of_hexagons(symmetry):
    outline = "variant: hex\n~ . . . ~\n. . . . ~\n. . . . .\n. . . . ~\n~ . . . ~"
    made = tapa_asp.parse(tapa("generate", "--like", "-", "--symmetry", symmetry, "--seed", 1, stdin=outline).stdout)
    places = {(row - 3, 2 * col + (row % 2 == 0) - 6) for row, col in made.clues}
    assert places == {(-y if symmetry == "rotate" else y, -x) for y, x in places} != set()
    result = tapa_asp.solve(made)
    assert made.holes == tapa_asp.parse(outline).holes
    assert result.status == "unique" and is_solution(Grid.of(made), result.solutions[0].shaded)


@pytest.mark.parametrize("target", ["tapa", "penpa"])
@pytest.mark.parametrize("variant", sampled(VARIANTS, 6))
def test_what_we_write_reads_back_as_the_same_puzzle(variant, target):
    random = Random(variant)
    for number in range(2):
        grid = random_grid(
            random, (variant,), sizes=((3, 4), (4, 3)), most_holes=3 * (number % 2) * (variant != "dissected")
        )
        puzzle = tapa_asp.parse(f"comment: a <b> &amp; 5%2C\n{grid.text()}")
        assert tapa_asp.parse(tapa_asp.convert(puzzle, target)) == puzzle
        for solution in tapa_asp.solve(puzzle, limit=1).solutions if not puzzle.givens else ():
            back = tapa_asp.parse(tapa_asp.convert(puzzle, target, solution=solution))
            assert (back, back.origin.warnings) == (puzzle.with_answer(solution), ())


@pytest.mark.parametrize(
    ("link", "variant", "grid"),
    [
        ("tapaloop/4/2/aa+2l-fe.g8b0a8", "like-loop", ["12 111 2222 ?", ". 8 44 1?"]),
        ("canal/3/2/c-11.h0", "canal-view", ["12 17 ?", ". . 0"]),
    ],
)
def test_puzzlink_genres(link, variant, grid):
    puzzle = tapa_asp.load(link)
    assert (puzzle.variants, puzzle.grid) == ((variant,), grid)
    assert tapa_asp.convert(puzzle, "puzzlink") == f"https://puzz.link/p?{link}\n"
    assert tapa_asp.parse(tapa_asp.convert(puzzle, "pzprv3")) == puzzle


@pytest.mark.parametrize("variant", ["like-loop", "canal-view"])
def test_a_solution_travels_in_pzprv3(variant):
    (solution,) = tapa_asp.solve(tapa_asp.load(ROOT / "puzzles" / variant / "6x6.tapa")).solutions
    report = tapa_asp.check(tapa_asp.parse(tapa_asp.convert(solution.puzzle, "pzprv3", solution=solution)))
    assert (report.answer, report.notes) == ("right", ())


@pytest.mark.parametrize(
    ("text", "part"),
    [(". ~", "hole in r1c2"), ("variant: hex\n. .", "hexagons"), ("variant: math\n+2 .", "whole numbers")],
)
def test_puzzlink_refuses_what_it_would_turn_into_another_puzzle(text, part):
    assert part in error_of(tapa_asp.convert, tapa_asp.parse(text), "puzzlink")


TRIANGLES = Tiling("triangles", [[(0, -0.4), (0.5, 0.4), (-0.5, 0.4)], [(-0.5, -0.4), (0.5, -0.4), (0, 0.4)]], 0.5, 0.8)


@pytest.mark.parametrize(("tiling", "edges", "touching"), [(SQUARES, 4, 8), (HEXAGONS, 6, 6), (TRIANGLES, 3, 12)])
def test_neighbours_follow_from_the_polygons(tiling, edges, touching):
    board = Board(4, 5, tiling=tiling)
    for cell in board.cells:
        assert (len(board.across_edges(cell)), len(board.around(cell))) == (edges, touching + 1)
        assert all(cell in board.across_edges(near) for near in board.across_edges(cell))
        assert board.grown([cell], 2) == {far for near in board.around(cell) for far in board.around(near)}
    assert all(board.twins("rotate").get(twin, cell) == cell for cell, twin in board.twins("rotate").items())
