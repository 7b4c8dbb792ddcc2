"""What `generate` promises of a puzzle's path, against `hint --all` and a search by hand."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from checker import RING, Grid
from checker.runs import runs_of
from support import error_of, long, tapa, tapa_json, thinned, write
from test_generate import assert_sound, empty, layer

import tapa_asp
from tapa_asp.model.events import Found
from tapa_asp.model.results import GeneratorOptions
from tapa_asp.running.job import Job
from tapa_asp.running.tasks import Generate
from tapa_asp.setter.generate.designer import Designer
from tapa_asp.setter.generate.draft import Draft
from tapa_asp.solver.problem import Problem

TWO_WALLS = """%@ answer: red/2
off(connected; no_pool).
#include <walls>.
{ red(R,C) } :- black(R,C).
wall(red; blue).
in_wall(red,R,C) :- red(R,C).
in_wall(blue,R,C) :- black(R,C), not red(R,C).
:- wall(Key), block(B,_,_), in_wall(Key,R,C) : block(B,R,C).
"""


def path_of(puzzle):
    return tapa_asp.hint(puzzle, whole_path=True)


def uses_of(word, puzzle):
    return sum(step.technique == word or word in step.rules for step in path_of(puzzle).steps)


def openings(result):
    """Return the classic clues whose ways all agree on some cell, on the empty grid."""
    puzzle = result.puzzle
    grid = Grid.of(puzzle)
    free = set(puzzle.cells) - set(puzzle.clues)
    found = []
    for row, col in puzzle.clues:
        ring = sorted(free.intersection((row + down, col + across) for down, across in RING))
        runs = runs_of(grid, result.solutions[0].shaded, (row, col))
        shadings = (
            {cell for cell, is_shaded in zip(ring, colours, strict=True) if is_shaded}
            for colours in product((False, True), repeat=len(ring))
        )
        ways = [shaded for shaded in shadings if runs_of(grid, shaded, (row, col)) == runs]
        if any(len({cell in way for way in ways}) == 1 for cell in ring):
            found.append((row, col))
    return found


@pytest.mark.parametrize(
    ("variant", "seed"), thinned(product(["classic", "canal-view", "row", "pata", "balance"], range(3)), 4)
)
def test_by_default_a_clue_stays_only_for_a_single_solution_or_for_reasoning(variant, seed):
    assert_sound(result := tapa_asp.generate(6, 6, seed=seed, variants=variant))
    puzzle = result.puzzle
    assert result.unmet == ()
    assert path_of(puzzle).difficulty == puzzle.info["difficulty"] != "extreme"
    for spare in tapa_asp.check(puzzle).redundant:
        fewer = {cell: text for cell, text in puzzle.clues.items() if cell != spare}
        assert path_of(replace(puzzle, clues=fewer)).difficulty == "extreme"


@pytest.mark.parametrize(
    ("variant", "grade"), thinned([("classic", "easy"), ("pata", "hard"), ("classic", "medium"), ("1-n", "extreme")], 2)
)
def test_the_grade_is_that_of_the_hints(variant, grade):
    assert_sound(result := tapa_asp.generate(7, 7, seed=1, variants=variant, difficulty=grade))
    assert path_of(result.puzzle).difficulty == grade


@pytest.mark.parametrize(
    ("cell", "options"),
    thinned([((3, 4), {}), ((1, 1), {"minimal": True}), ((1, 3), {"symmetry": "rotate", "difficulty": "easy"})], 3),
    ids=str,
)
def test_the_break_in_is_the_only_opening(cell, options):
    assert_sound(result := tapa_asp.generate(7, 7, seed=1, break_in=cell, **options))
    assert openings(result) == [cell]
    assert path_of(result.puzzle).steps[0].clues == (cell,)


@pytest.mark.parametrize(("variant", "uses"), [("classic", {"pool": 5, "way out": 3}), ("line", {"line": 4})])
def test_the_path_uses_what_was_asked_for(variant, uses):
    assert_sound(result := tapa_asp.generate(7, 7, seed=1, variants=variant, uses=uses))
    assert [word for word, count in uses.items() if uses_of(word, result.puzzle) < count] == []


@long
def test_the_options_combine_with_a_draft_a_design_and_a_rule_file():
    rules = write("short.lp", "% No five in a row.\n:- cell(R,C), black(R,C+I) : I = 0..4.\n")
    design = write("design.lp", ":- clue_item(_,_,_,6).\n")
    draft = write("draft.tapa", empty(6) + layer("answer", 6, {(6, 6): "#"}))
    steering = ["--break-in", "r1c2", "--uses", "pool:2", "--difficulty", "easy", "--seed", 1]
    done = tapa("generate", "--from", draft, "--rules", rules, "--design", design, *steering, "-o", "new.tapa")
    result = tapa_asp.solve(tapa_asp.load("new.tapa"))
    assert (done.returncode, result.status, openings(result)) == (0, "unique", [(1, 2)])
    assert (path_of(result.puzzle).difficulty, uses_of("pool", result.puzzle) >= 2) == ("easy", True)
    assert (6, 6) in result.solutions[0].shaded
    assert "6" not in "".join(result.puzzle.clues.values())


def test_an_unknown_word_is_refused_with_a_guess():
    assert "Did you mean 'corridor'?" in error_of(tapa_asp.generate, 5, 5, uses={"coridor": 1})


@long
def test_a_timeout_hands_out_the_nearest_miss():
    arguments = ["generate", "--size", "5x5", "--uses", "pool:99", "--seed", 1, "--timeout", 2]
    (result,) = tapa_json(*arguments)
    assert result["unmet"] == ["uses"]
    assert tapa_asp.solve(tapa_asp.parse("\n".join(result["grid"]))).status == "unique"
    done = tapa(*arguments)
    assert (done.returncode, "does not meet uses" in done.stdout + done.stderr) == (3, True)


@pytest.mark.parametrize(
    ("options", "unmet"),
    [({"uses": {"pool": 99}}, "uses"), ({"max_clues": 1}, "max_clues"), ({"break_in": (1, 1)}, "break_in")],
)
def test_a_sound_puzzle_stands_ready_even_if_an_option_cannot_be_met(options, unmet):
    # The 3 in the far corner is a second opening, whatever else is done.
    draft = tapa_asp.parse(empty(4).replace("\n", ".\n") + ". . . . 3\n")
    job = Job(Generate(GeneratorOptions(finishes=True, **options), "1"), draft, is_draft=True)
    nearest = next(event.result for event in job.events() if isinstance(event, Found))
    assert unmet in nearest.unmet
    assert tapa_asp.solve(nearest.puzzle).status == "unique"


@pytest.mark.parametrize("variant", thinned(["line", "no-squares", "diagonal-neighbors", "bw"], 2))
def test_a_variants_rule_matters_several_times(variant):
    assert uses_of(variant, tapa_asp.generate(7, 7, seed=1, variants=variant).puzzle) >= 3


def test_both_of_two_walls_are_real_walls():

    puzzle = tapa_asp.parse(empty(6), rules=write("two.lp", TWO_WALLS))
    for seed in range(3):
        wall = Designer(Draft(Problem(puzzle), GeneratorOptions()), Random(seed)).fresh().wall
        shaded = wall.intersection(puzzle.cells)
        red = wall - shaded
        assert min(len(red), len(shaded) - len(red)) >= 9


def test_places_that_allow_only_a_thin_wall_get_the_fullest_and_a_note():
    places = [(1, 2), (2, 1), (2, 3), (3, 2)]
    draft = tapa_asp.parse(empty(5) + layer("places", 5, dict.fromkeys(places, "*")))
    result = tapa_asp.finish(draft, seed=1)
    assert_sound(result)
    assert result.notes == (
        f"the wall shades only {len(result.solutions[0].shaded)} of 25 cells. No fuller one was found.",
    )


def test_a_zero_is_rare():
    texts = [text for seed in range(6) for text in tapa_asp.generate(6, 6, seed=seed).puzzle.clues.values()]
    assert "0" not in texts


def test_a_zero_is_avoided_even_where_no_clue_can_simply_be_erased():
    for seed in range(3):
        assert "0" not in tapa_asp.generate(7, 7, seed=seed, variants="equal", minimal=True).puzzle.clues.values()


def test_clues_are_shifted_until_a_rule_about_their_cells_is_needed():
    result = tapa_asp.generate(5, 5, seed=1, variants="visit-all")
    assert (result.notes, tapa_asp.check(result.puzzle).needless) == ((), ())


def test_a_constraint_on_true_items_holds_although_the_wall_is_drawn_without_it():
    rules = "#include <true-items>.\ntrue_item(R,C,Start,N+1) :- run(R,C,Start,N).\n:- clue_item(_,_,_,3).\n"
    result = tapa_asp.generate(4, 5, seed=1, rules=write("one-more.lp", rules), minimal=True)
    assert tapa_asp.solve(result.puzzle).solutions == result.solutions
    assert "3" not in "".join(result.puzzle.clues.values())
