"""New puzzles and finished drafts, against exhaustive search."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest
from checker import ORIGINAL_VARIANTS, Grid, all_solutions, is_solution
from support import (
    UNIQUE,
    UNIQUE_SOLUTION,
    error_of,
    long,
    parts_of,
    run_here,
    sampled,
    tapa,
    tapa_json,
    thinned,
    write,
)
from test_setter import VARIANTS

import tapa_asp
from tapa_asp.model.errors import Stopped
from tapa_asp.model.results import GeneratorOptions
from tapa_asp.rules.properties import Property
from tapa_asp.running.tasks import Generate
from tapa_asp.setter.generate import inventing, tuning
from tapa_asp.setter.generate.designer import Designer
from tapa_asp.setter.generate.draft import Draft
from tapa_asp.setter.generate.pieces import PiecewiseDesigner
from tapa_asp.setter.generate.supply import Supply
from tapa_asp.solver.problem import Problem


def empty(side):
    return (". " * side + "\n") * side


def layer(name, side, tokens):
    rows = (" ".join(tokens.get((row, col), ".") for col in range(1, side + 1)) for row in range(1, side + 1))
    return "\n".join([f"{name}:", *rows, ""])


def assert_sound(result):
    assert result.status == tapa_asp.solve(result.puzzle).status == "unique"
    assert is_solution(Grid.of(result.puzzle), parts_of(result.solutions[0]))
    assert not result.puzzle.givens


@pytest.mark.parametrize(
    ("variant", "side"), [*((name, 10) for name in thinned(ORIGINAL_VARIANTS, 6)), ("classic", 24)]
)
def test_generate_makes_a_puzzle_whose_wall_fills_the_grid(variant, side):
    # Making a variant's puzzle fit for reasoning takes most of the time.
    assert_sound(result := tapa_asp.generate(side, side, seed=1, variants=variant, minimal=variant != "classic"))
    grid, wall = Grid.of(result.puzzle), result.solutions[0].shaded
    problem = Problem(tapa_asp.parse(empty(side), variants=variant), is_draft=True)
    if not problem.may_assume(Property.MONOTONE):
        # To erase a spare clue may then give another wall, which is the price of a minimal puzzle.
        wall = next(filter(None, Supply(Draft(problem, GeneratorOptions()), Random(1)).designs())).design.wall
    assert not grid.has_shape(set(grid.cells) - wall, [(r, c) for r in range(3) for c in range(3)])


@pytest.mark.parametrize("variants", thinned(VARIANTS, 3), ids=str)
def test_a_small_generated_puzzle_is_unique_by_exhaustive_search(variants):
    result = tapa_asp.generate(4, 4, seed=2, variants=variants)
    assert all_solutions(Grid.of(result.puzzle)) == {result.solutions[0].shaded}


def test_a_seed_repeats():
    first, again, other = (tapa_asp.generate(7, 7, seed=seed).puzzle.clues for seed in (3, 3, 4))
    assert first == again != other


@pytest.mark.parametrize(
    ("symmetry", "twin"), [("rotate", lambda r, c: (8 - r, 9 - c)), ("mirror", lambda r, c: (r, 9 - c))]
)
def test_symmetry(symmetry, twin):
    assert_sound(result := tapa_asp.generate(7, 8, seed=1, symmetry=symmetry))
    assert {twin(*cell) for cell in result.puzzle.clues} == set(result.puzzle.clues)


@pytest.mark.parametrize(
    ("size", "options", "reason"),
    [
        ((5, 5), {"variants": "dissected"}, "no wall obeys"),
        ((8, 12), {"variants": "1-n"}, "no wall obeys"),
        ((6, 6), {"variants": "dissected", "symmetry": "rotate"}, "no way to place clues"),
    ],
)
def test_generate_says_when_no_puzzle_exists(size, options, reason):
    result = tapa_asp.generate(*size, **options)
    assert result.status == "none"
    assert reason in result.notes[0]


@pytest.mark.parametrize("variants", thinned([*VARIANTS, ("no-squares",), ("borders",), ("skyscrapers",)], 3), ids=str)
def test_a_puzzle_needs_its_variants_and_all_its_clues(variants):
    for seed in thinned(range(2), 2):
        result = tapa_asp.generate(4, 4, seed=seed, variants=variants, minimal=True)
        grid, report = Grid.of(result.puzzle), tapa_asp.check(result.puzzle)
        assert (result.notes, report.needless, report.redundant, report.redundant_extras) == ((), (), (), ())
        for name in grid.variants:
            fewer = replace(grid, variants=type(grid.variants)(other for other in grid.variants if other != name))
            assert name == "cipher" or all_solutions(fewer) != all_solutions(grid), grid.text()


def test_equal_is_needed_although_no_clue_can_simply_be_erased():
    for seed in thinned((1, 0, 2), 3):
        made = tapa_asp.generate(7, 7, seed=seed, variants="equal", minimal=True)
        assert tapa_asp.check(made.puzzle).needless == ()


@pytest.mark.parametrize("symmetry", thinned(["rotate", "none"], 2))
def test_a_grid_with_no_wall_until_it_has_clues_is_drawn_in_pieces(symmetry):
    puzzle = tapa_asp.parse(empty(13), variants="equal")
    assert tapa_asp.solve(puzzle).status == "none"
    draft, random = Draft(Problem(puzzle), GeneratorOptions(symmetry)), Random(0)
    designer = Designer(draft, random)
    piecewise = PiecewiseDesigner(draft, random)
    design = next(filter(None, (piecewise.design(designer.fresh()) for _ in range(8))))
    made = draft.puzzle.adding(design.items)
    assert tapa_asp.solve(made).status == "unique" and is_solution(Grid.of(made), design.wall)
    assert symmetry == "none" or set(made.clues) == {(14 - row, 14 - col) for row, col in made.clues}


def test_a_new_clue_changes_far_cells_only_where_a_rule_ties_them_to_it():
    turned = write("turned.lp", ":- black(R,C), not black(9-R,9-C).")
    designer = Designer(Draft(Problem(tapa_asp.parse(empty(8), rules=turned)), GeneratorOptions()), Random(0))
    design = designer.fresh()
    cell = row, col = min(design.wall)
    designer.adopt(design)
    mended = designer.with_new_clue(design, [cell], cell)
    assert cell in mended.by_spot and {cell, (9 - row, 9 - col)} <= design.wall - mended.wall
    assert len(design.wall ^ mended.wall) <= 12


@pytest.mark.parametrize(("entry", "is_kept"), [("R = 1", False), ("spot(R,C)", True)])
def test_a_layout_is_invented_without_the_choices_that_it_does_not_rest_on(entry, is_kept):
    rules = "{ spot(R,C) } :- cell(R,C). :- spot(R,C), spot(R,C+1). :- layer(dots,R,C,_), black(R,C).\n"
    rules += f"#program generate.\nnew_layer(dots,R,C,o) :- cell(R,C), {entry}."
    problem = Problem(tapa_asp.parse(empty(3), rules=write("dots.lp", rules)), is_draft=True)
    statements = problem.with_rule_files(inventing=True).program(inventing._ALONE).trees
    assert any("spot(R,(C+1))" in str(statement) for statement in statements) == is_kept


@long
@pytest.mark.parametrize("seed", sampled(range(2), 2))
def test_a_large_wall_under_a_rule_that_counts_shades_about_half_of_the_grid(seed):
    made = tapa_asp.generate(20, 20, seed=seed, variants="balance")
    assert 0.4 < len(made.solutions[0].shaded) / 400 < 0.65


@pytest.mark.parametrize("variant", thinned(["balance", "classic", "row"], 3))
def test_erasures_that_are_put_off_leave_no_spare_clue(variant, monkeypatch):
    monkeypatch.setattr(tuning, "UNTIL_PROVED", (1, 2, None))
    made = run_here(Generate(GeneratorOptions(minimal=True), "0"), tapa_asp.parse(empty(8), variants=variant))
    assert (made.status, tapa_asp.check(made.puzzle, plain=True).redundant) == ("unique", ())


def test_a_variant_that_is_never_needed_is_named():
    result = tapa_asp.generate(4, 4, seed=1, rules=write("idle.lp", ":- black(9,9).\n"))
    assert result.status == "unique"
    assert result.notes == ("no puzzle was found that needs the variant idle, so this one does not.",)


@long
def test_classics_look_like_published_ones():
    results = [tapa_asp.generate(10, 10, seed=seed, minimal=True) for seed in range(20)]
    cells = [cell for result in results for cell in result.puzzle.clues]
    assert 15 < len(cells) / len(results) < 18
    assert 47 < mean(len(result.solutions[0].shaded) for result in results) < 53
    assert 0.24 < mean(1 in cell or 10 in cell for cell in cells) < 0.38


@pytest.mark.parametrize(
    "variant", thinned(["classic", "equal", "cipher", "row", "like-loop", "hex", "skyscrapers"], 2)
)
def test_a_draft_keeps_all_that_it_has(variant):
    text = "title: Mine\npoints: 5\n. . . . . ~\n. . . . . .\n. . 3 . . .\n. . . . . .\n+ . . . # .\n. . . . . .\n"
    draft = tapa_asp.parse(text + layer("answer", 6, {(1, 2): "#", (6, 3): "+"}), variants=variant)
    result = tapa_asp.finish(draft, seed=1)
    puzzle, wall = result.puzzle, result.solutions[0].shaded
    assert tapa_asp.solve(puzzle).solutions == result.solutions
    assert (puzzle.clues[3, 3], puzzle.givens, puzzle.holes) == ("3", draft.givens, draft.holes)
    assert (puzzle.title, puzzle.params["points"], puzzle.answer, result.warnings) == ("Mine", "5", None, ())
    assert (1, 2) in wall and (6, 3) not in wall


def test_a_whole_drawn_wall_is_the_solution_without_white_marks():
    text = ". . . . .\n" * 4 + "answer:\n" + "\n".join(map(" ".join, UNIQUE_SOLUTION))
    assert list(tapa_asp.finish(tapa_asp.parse(text), seed=1).solutions[0].rows) == UNIQUE_SOLUTION


def test_a_finished_draft_gains_nothing():
    assert tapa_asp.finish(draft := tapa_asp.parse(UNIQUE)).puzzle.clues == draft.clues


@pytest.mark.parametrize("variant", thinned(["classic", "equal", "pata", "canal-view"], 2))
def test_new_clues_stand_in_exactly_the_places(variant):
    places = [(1, 2), (2, 5), (3, 3), (4, 4), (5, 2), (6, 5), (2, 1), (5, 6)]
    draft = tapa_asp.parse(empty(6) + layer("places", 6, dict.fromkeys(places, "*")), variants=variant)
    assert_sound(result := tapa_asp.finish(draft, seed=1, symmetry="rotate"))
    assert (set(result.puzzle.clues), result.puzzle.layers, result.warnings) == (set(places), {}, ())


def test_places_that_leave_the_corners_unseen_get_a_wall_of_over_a_third():
    places = [(1, 5), (3, 4), (3, 6), (5, 3), (5, 7), (7, 2), (7, 4), (7, 6), (7, 8), (9, 5)]
    draft = tapa_asp.parse(empty(9) + layer("places", 9, dict.fromkeys(places, "*")))
    assert_sound(result := tapa_asp.finish(draft, seed=1))
    assert len(result.solutions[0].shaded) > 27 and result.notes == ()


@pytest.mark.parametrize(
    ("text", "options", "reason"),
    [
        ("3 . 0\n. . .\n. . .\n", [], "the clue 3 in r1c1 and the clue 0 in r1c3"),
        ("3 . .\n. . .\n. . .\n" + layer("answer", 3, {(2, 2): "+"}), [], "the clue 3 in r1c1 and the mark in r2c2"),
        (empty(2) + "answer:\n# #\n# #\n", [], "No 2x2 block"),
        ("3 . .\n. . .\n. . .\n" + layer("places", 3, {(1, 2): "*"}), [], "the place in r1c2"),
        (empty(5) + layer("places", 5, {(1, 1): "*"}), [], "no clues in its places leave just one solution"),
        (". . . . .\nanswer:\n# # # # #\n", [], "these stay open: r1c1"),
        ("+ .\n. .\n" + layer("places", 2, {(1, 1): "*"}), [], "a given stands in the place r1c1"),
        ("1 . +\n. . .\n", ["--symmetry", "mirror"], "the twin of r1c1"),
        (UNIQUE, ["--max-clues", 2], "4 clues already"),
    ],
)
def test_a_draft_that_cannot_be_finished_says_why(text, options, reason):
    done = tapa("generate", "--from", write("draft.tapa", text), *options)
    assert (done.returncode, done.stdout) == (1, "")
    assert "the draft cannot be finished" in done.stderr
    assert reason in done.stderr


def test_a_slip_in_the_places_is_named():
    draft = tapa_asp.parse(empty(2) + layer("places", 2, {(2, 1): "x"}))
    assert "'x' in r2c1" in error_of(tapa_asp.finish, draft)


def test_like_says_what_it_ignores():
    (result,) = tapa_json("generate", "--like", write("a.tapa", UNIQUE.replace(".", "+", 1)), "--seed", 1)
    assert result["notes"] == ["--like ignores its 4 clues and 1 given. --from would keep them."]
    assert "+" not in "".join(result["grid"])


@pytest.mark.parametrize("symmetry", ["none", "rotate"])
@long
def test_max_clues(symmetry):
    assert_sound(result := tapa_asp.generate(7, 7, seed=1, max_clues=7, symmetry=symmetry))
    assert len(result.puzzle.clues) <= 7 < len(tapa_asp.generate(7, 7, seed=1, symmetry=symmetry).puzzle.clues)


@pytest.mark.parametrize("variant", ["classic", "canal-view"])
@long
def test_question_marks(variant):
    result = tapa_asp.generate(4, 4, seed=1, question_marks=True, variants=variant)
    assert "?" in "".join(result.puzzle.clues.values())
    assert all_solutions(Grid.of(result.puzzle)) == {result.solutions[0].shaded}
    assert tapa_asp.check(result.puzzle).redundant == ()


@long
def test_a_count_gives_different_puzzles_whatever_the_jobs():
    one, two = (tapa_json("generate", "--size", "2x3", "--count", 8, "--seed", 1, "-j", n) for n in (1, 2))
    assert [result["grid"] for result in one] == [result["grid"] for result in two]
    assert len({tuple(result["grid"]) for result in one}) == 8
    first = tapa_asp.generate(2, 3, seed=1).puzzle
    assert tapa_asp.generate(2, 3, seed=1, unlike=[first]).puzzle.grid == one[1]["grid"]


@long
def test_a_count_says_when_the_puzzles_run_out():
    done = tapa("generate", "--size", "1x2", "--count", 9, "--seed", 1)
    assert (done.returncode, done.stdout.count("comment:")) == (1, 2)
    assert "no further puzzle was found" in done.stderr


def test_a_question_mark_that_forbids_more_than_its_number_leaves_no_spare_clue():
    for seed in thinned(range(24), 4):
        made = tapa_asp.generate(5, 5, seed=seed, variants="knapp-daneben", question_marks=True, minimal=True)
        assert tapa_asp.check(made.puzzle).redundant == ()


SWAPPABLE = """%@ answer: digit/3
{ digit(R,C,1..2) } = 1 :- black(R,C).
:- digit(R,C,N), adjacent(R,C,R2,C2), digit(R2,C2,N).
"""


def test_marks_that_can_always_be_swapped_are_named():
    result = tapa_asp.generate(2, 2, seed=1, rules=write("swap.lp", SWAPPABLE))
    assert result.status == "none"
    assert "could be marked in two ways" in result.notes[0] and "digit(" in result.notes[0]


def test_marks_that_can_always_be_swapped_are_named_when_time_runs_out(monkeypatch):
    def one_design_and_no_time(supply, designs=Supply.designs):
        yield next(designs(supply))
        raise Stopped

    monkeypatch.setattr(Supply, "designs", one_design_and_no_time)
    puzzle = tapa_asp.parse(empty(5), rules=write("swap.lp", SWAPPABLE))
    assert "could be marked in two ways" in run_here(Generate(GeneratorOptions(), "1"), puzzle).notes[0]


def test_marks_are_not_blamed_if_a_rule_ties_them():
    rules = write("tied.lp", SWAPPABLE + ":- digit(R,C,1), (R+C)\\2 = 1.")
    result = tapa_asp.finish(tapa_asp.parse(empty(5) + layer("places", 5, {(1, 1): "*"}), rules=rules), seed=1)
    assert result.notes == ("the draft cannot be finished: no clues in its places leave just one solution.",)


def test_a_board_without_cells():
    done = tapa("generate", "--like", write("a.tapa", "~ ~\n~ ~"))
    assert (done.returncode, "the board has no cell" in done.stderr) == (1, True)


@long
def test_wishes_whose_clues_are_hard_to_find_again_are_given_up():
    """With this seed, the search for them did not end."""
    assert_sound(tapa_asp.generate(12, 12, seed=5061, variants="equal", minimal=True, timeout=60))
