"""The page with what variants add: spellings, paths, merged cells, corners, triangles, several grids and marks."""

import json
import shutil
import subprocess
from dataclasses import replace

import pytest
from serving import opened
from support import CONTEST_COUNTS, ROOT, long, write

import tapa_asp
from tapa_asp.model.clues import Alphabet
from tapa_asp.model.items import CLUE
from tapa_asp.page import keypads
from tapa_asp.page.json_values import from_plain, to_text
from tapa_asp.page.puzzle_data import PartialPuzzle, page_data, puzzle_of
from tapa_asp.reading.rule_resolution import Additions, RuleResolver

BINDER = RuleResolver(Additions())
EMPTY = ". . . .\n" * 3


def conventions(variant):
    return BINDER.conventions([(variant, None)])


@pytest.fixture(scope="module")
def puzzles():
    """One of each contest variant."""
    return [tapa_asp.parse(record["text"]) for record in CONTEST_COUNTS[::4]]


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is absent")
def test_keys_add_up_to_tokens(puzzles):
    def pad(declared, kind=CLUE):
        return keypads.for_entries(declared.spelling(kind), ()) if kind else keypads.for_clues(declared.alphabet)

    cases = [(pad(x.conventions, item.kind), item.value, item.value) for x in puzzles for item in x.items]
    for variant, kind, slips in (
        ("classic", CLUE, {"11112": "2", "10": "0", "01": "1", "19": "1", "1#": "#", "##": ""}),
        ("knapp-daneben", CLUE, {"09": "09"}),
        ("math", CLUE, {"x10": "*10", "+1+2": "+2"}),
        ("triangular", CLUE, {"1,,10": "1,10", "1?2": "1,?,2", "03": "3", ",": ""}),
        ("lits-pieces", CLUE, {"2l1s": "2L,1S"}),
        ("difference", CLUE, {"12": "2"}),
        ("operation", "top", {"12": "12", "-1/2": "/2"}),
        ("compass", "compass", {"NE": "ne", "n*": "*"}),
        ("classic", "mine", {"x#": "x#"}),
    ):
        cases += [(pad(conventions(variant), kind), keys, token) for keys, token in slips.items()]
    cases += [(keypads.for_clues(Alphabet(has_two_lists=True)), keys, keys) for keys in ("3|25", "0|1", "1111|0")]
    command = ["node", ROOT / "tests" / "scripts" / "typist.mjs"]
    typing = to_text([case[:2] for case in cases])
    tokens = json.loads(subprocess.run(command, input=typing, stdout=subprocess.PIPE, text=True).stdout)
    assert tokens == [token for *_, token in cases]


def test_a_larger_size_moves_nothing(puzzles):
    for puzzle in puzzles:
        puzzle = replace(puzzle, answer={puzzle.cells[-1]: True})
        data = page_data(puzzle)
        data.cols += 2
        assert page_data(puzzle_of(data, BINDER, data.variants)) == data, puzzle.variants


def test_marks_stay_in_their_grid_and_go_with_their_cell():
    data = {"rows": 2, "cols": 2, "marks": {'letter(1,202,"A")': True, 'letter(1,3,"A")': True, "other(1,1)": True}}
    puzzle = puzzle_of(from_plain(data, PartialPuzzle), BINDER, ["latin", "twopa"])
    assert (puzzle.answer_marks, page_data(puzzle).marks) == ({'letter(1,5,"A")': True}, {'letter(1,202,"A")': True})


@long
def test_ropes_and_a_second_grid_outlast_resizing_and_switching_off(browser):
    with opened(browser, f"variant: rope\n{EMPTY}") as view:
        view["layer"].select_option(label="rope")
        view.drag((1, 1), (1, 4), (1, 3), (2, 3))
        view.sees("details", "A rope starts at its clue")
        view.says("Not ready to solve")
        view.keys("Shift+ArrowRight Shift+ArrowDown Backspace")
        view.touch(*([view.point(3, col)] for col in (1, 2, 3)))
        view.drag((2, 1), (2, 2))
        view.keys("Space")
        view.expect(view["parameter-rope"]).to_have_value(ropes := "r1c1 r1c2 r1c3 r2c3 r2c4; r3c1 r3c2 r3c3")
        view["cols"].fill("3")
        view.sees("beyond", "Entries beyond this size: 1")
        view.sees("details", "the rope from r3c1")
        view["cols"].fill("4")
        view.press("Remove Tapa Rope")
        view["variant-search"].fill("regional match")
        view.keys("Enter")
        view["layer"].select_option("match")
        view.click(2, 7)
        view["layer"].select_option("")
        view.click(2, 4)
        view.keys("ArrowRight 1 2")
        view.sees("position", "r2c6: 12")
        view.press("Solve")
        view.click(3, 9)
        view.press("Store as the answer", "Set")
        view["cols"].fill("5")
        puzzle = view.save()
        assert (puzzle.clues, puzzle.layers, puzzle.answer) == (
            {(2, 7): "12"},
            {"match": {(2, 2): "="}},
            {(3, 10): True},
        )
        view.press("Remove Tapa with Regional Match", "Save")
        view.sees("question", "The stored answer has 1 cell that the file cannot hold")
        view.press("Cancel")
        assert tapa_asp.load("a.tapa").answer == {(3, 10): True}
        view.press("Save", "Save without that part")
        view.sees("notice", "Saved a.tapa")
        puzzle = tapa_asp.load("a.tapa")
        assert (puzzle.params, puzzle.layers["grid_2"]) == ({"rope": ropes}, {(2, 1): "12"})


@long
def test_merged_cells_corners_letters_and_a_design(browser):
    write("middle.lp", ":- clue(1,_).\n")
    with opened(browser, f"variant: irregular, dead-ends\n{EMPTY}") as view:
        view["layer"].select_option("merged")
        view.drag((1, 1), (1, 2))
        view["layer"].select_option("corners")
        view.click(2.5, 2.5)
        view.sees("verdict", "solution")
        view.press("Solve")
        view.says("Not solved yet")
        view.click(1, 2)
        view.press("Store as the answer")
        puzzle = view.save()
        assert puzzle.layers == {"merged": {(1, 1): "a", (1, 2): "a"}, "corners": {(2, 2): "o"}}
        assert puzzle.answer == {(1, 1): True, (1, 2): True}
        view.pastes("variant: latin\n" + ". . . .\n" * 4)
        view.sees("remarks", "To have it invented")
        view["parameter-letters"].fill("abc")
        view["design"].select_option("middle.lp")
        view.press("Generate")
        view.sees("notice", "Generated")
        view.press("Files")
        view["save-name"].fill("b")
        view.press("Save as")
        view.sees("notice", "Saved b.tapa")
        puzzle = tapa_asp.load("b.tapa")
        assert min(puzzle.clues)[0] > 1
        # That pen is offered once the marks are known.
        view.press("Solve", "Marks")
        view.sees("caption", "letters: ABC")
        view.press("Shade")
        for row, col, letter in (mark.arguments for mark in tapa_asp.solve(puzzle).solutions[0].marks):
            view.type(row, col, letter.strip('"').lower())
        view.sees("marks", f"r{row}c{col} holds {letter[1]}: ✓")
        view.says("Solved")


@long
def test_given_marks_and_clues_of_two_lists(browser):
    with opened(browser, "variant: star\nstars: 1\n" + ". . . .\n" * 4) as view:
        # A mark that is half typed does not keep the others from being drawn.
        view["parameter-given_marks"].fill("star(1,2) star(2,")
        view.shows('g.text[aria-label="★"]', 1)
        view["parameter-given_marks"].fill("star(1,2)")
        assert view.save().given_marks == {"star(1,2)": True}
        view.press("Solve")
        view.says("Not solved yet")
        view.drag((1, 2), (1, 4), (3, 4))
        view.drag((3, 1), (3, 3))
        view.click(4, 3)
        for cell in ((2, 4), (3, 1), (4, 3)):
            view.click(*cell)
            view.press("star")
        view.says("Solved")
        view.press("Set")
        view.pastes(f"variant: visionary\n{EMPTY}")
        view.shows("g.text", 0)
        view.type(2, 2, "1,3|10")
        view.has_clues("1,3|10")
