"""Marks that a puzzle gives, in every tool."""

from dataclasses import replace
from pathlib import Path
from random import Random

import clingo
import pytest
from checker import all_solutions
from random_grids import random_grid
from support import ROOT, error_of, parts_of, solved_walls, tapa, thinned, write

import tapa_asp
from tapa_asp.solver.problem import Problem

EMPTY = ". . . .\n" * 4
STARS = "variant: star\nstars: 1\ngiven-marks: {}\n+ # # #\n# # + #\n# + # #\n# # # +\n"


def digits(given, grid="6 . . .\n" + ". . . .\n" * 3):
    return tapa_asp.parse(f"variant: hungarian\ndigits: 3\ngiven-marks: {given}\n{grid}")


@pytest.mark.parametrize("variant", thinned(["like-loop", "star", "hungarian", "latin", "lits-pieces"], 3))
def test_given_marks_keep_just_the_solutions_that_agree_with_them(variant):
    random = Random(variant)
    grid = next(grid for grid in iter(lambda: random_grid(random, (variant,)), None) if len(all_solutions(grid)) > 1)
    walls = all_solutions(grid)
    marks = sorted({part for wall in walls for part in wall if isinstance(part, str)})
    # From the third puzzle of a kind on, a cached grid may serve.
    for plain in (True, False, False, False):
        given, ruled_out = random.sample(marks, 2)
        puzzle = tapa_asp.parse(f"given-marks: {given} -{ruled_out}\n{grid.text()}")
        expected = {wall for wall in walls if given in wall and ruled_out not in wall}
        assert set(solved_walls(puzzle, plain)) == expected
        assert tapa_asp.count(puzzle, plain=plain).count == len(expected)
        assert tapa_asp.solve(puzzle, plain=plain).count == min(len(expected), 2)


def test_a_stream_of_puzzles_does_not_share_its_given_marks():
    lines = ["star(1,2)", "star(1,3)", "star(1,1)", "-star(1,2)"] * 2
    stream = "---\n".join(STARS.format(line) for line in lines)
    results = [tapa_asp.solve(puzzle) for puzzle in tapa_asp.load_all(write("stream.tapa", stream))]
    assert [result.count for result in results] == [
        tapa_asp.solve(result.puzzle, plain=True).count for result in results
    ]
    assert {result.count for result in results} == {0, 1}


def test_hints_start_from_the_given_marks_and_an_answer_need_not_repeat_them():
    (solution,) = tapa_asp.solve(digits("-digit(1,1,1)"), limit=1).solutions
    given, others = solution.marks[:8], solution.marks[8:]
    puzzle = digits(" ".join(given))
    steps = tapa_asp.hint(puzzle, whole_path=True).steps
    assert {mark for step in steps for mark in step.marks} == set(others)
    answered = puzzle.with_answer(replace(solution, marks=others))
    assert tapa_asp.check(answered).answer == "right"


def test_check_names_the_given_marks_that_clash():
    report = tapa_asp.check(digits("digit(1,2,3) digit(1,4,3) digit(4,1,1)", EMPTY))
    assert report.conflict == ((1, 2), (1, 4))


def test_a_draft_keeps_its_given_marks_and_a_model_does_not():
    draft = tapa_asp.parse("variant: star\nstars: 1\ngiven-marks: star(1,2) -star(4,4)\n" + ". . . . .\n" * 5)
    made = tapa_asp.finish(draft, seed=1)
    assert made.puzzle.given_marks == draft.given_marks and "star(1,2)" in parts_of(made.solutions[0])
    done = tapa("generate", "--like", write("a.tapa", tapa_asp.convert(draft, "tapa")), "--seed", 1)
    assert "given-marks" not in done.stdout and "2 givens" in done.stderr


@pytest.mark.parametrize("target", ["tapa", "penpa"])
def test_given_marks_survive_a_conversion(target):
    puzzle = digits("digit(1,2,3) -digit(3,3,2)")
    back = tapa_asp.parse(tapa_asp.convert(puzzle, target))
    assert (back, back.origin.warnings) == (puzzle, ())


def test_a_picture_draws_a_given_mark_or_tells_it_in_words():
    write("a.tapa", tapa_asp.convert(digits("digit(1,2,3) -digit(3,3,2)"), "tapa"))
    write("b.tapa", "variant: dots\ngiven-marks: dot(1,2)\n. .")
    write("dots.lp", "%@ answer: dot/2\n{ dot(R,C) } :- black(R,C).")
    drawn, told = (tapa("convert", name, "--to", "svg").stdout for name in ("a.tapa", "b.tapa"))
    assert 'class="text" aria-label="3"' in drawn and "ruled out:" in drawn and "given:" not in drawn
    assert "given: dot(1,2)" in told
    assert "grey disc" in drawn and "grey disc" not in told


def test_a_book_shows_the_given_marks_that_make_its_puzzle_sound():
    write("a.tapa", STARS.format("star(1,2)"))
    assert tapa("book", "a.tapa", "--no-solutions", "-o", "a.html").returncode == 0
    _, puzzles = Path("a.html").read_text(encoding="utf-8").rsplit("<svg", 1)
    assert puzzles.count('aria-label="★"') == 1


@pytest.mark.parametrize("given", ["star(1,2)", "-star(1,2)"])
def test_options_obey_the_given_marks(given):
    text = f"variant: star\nstars: 1\ngiven-marks: {given}\n{EMPTY}"
    found = tapa_asp.options(tapa_asp.parse(text), (1, 1)).options
    verdicts = {}
    for clue in ("0", "1", "2", "3", "11"):
        puzzle = tapa_asp.parse(text.replace(". . . .", f"{clue} . . .", 1))
        if (status := tapa_asp.solve(puzzle, plain=True).status) != "none":
            verdicts[clue] = status
    assert verdicts and {option.clue: option.status for option in found} == verdicts


def test_plain_clingo_obeys_the_given_marks():
    for line, count in (("star(1,2)", 1), ("star(1,1)", 0)):
        problem = Problem(tapa_asp.parse(STARS.format(line)))
        files = "".join(f'#include "{(ROOT / "asp" / name).as_posix()}".' for name in ("base.lp", "variants/star.lp"))
        for text in (files + problem.facts_text(), problem.program_text()):
            control = clingo.Control(["0"])
            control.add(text)
            control.ground()
            with control.solve(yield_=True) as models:
                assert len(list(models)) == count


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("star(1,2)", "Expected atoms of digit/3"),
        ("digit(1,2,X)", "with a letter in quotes"),
        ("digit(1,2,1..3)", "Expected atoms"),
        ("digit(1,2,3)).black((1,3)", "Expected atoms"),
        ("digit(1;2,3)", "Expected atoms"),
        ("digit(5,1,1)", "a cell of the grid"),
        ("digit(1,2,3) -digit(1,2,3)", "both given and ruled out"),
    ],
)
def test_a_word_that_cannot_be_given_is_refused_with_its_line(given, reason):
    message = error_of(tapa_asp.solve, digits(given))
    assert reason in message and ":3" in message
