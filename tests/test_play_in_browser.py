"""A file to play, in Chromium and from a disk."""

import os

import pytest
from playing import Player, playing
from serving import PHONE, opened
from support import ROOT, UNIQUE, UNIQUE_SOLUTION, long, write

import tapa_asp

pytestmark = long

WALL = [(r, c) for r, row in enumerate(UNIQUE_SOLUTION, 1) for c, token in enumerate(row, 1) if token == "#"]
# Between them these have every kind of board, of drawing and of answer.
KINDS = "hex triangular holes twopa irregular transparent outside like-loop latin star"


def smallest(variant):
    return tapa_asp.load(min((ROOT / "puzzles" / variant).iterdir(), key=lambda path: path.stat().st_size))


@pytest.fixture(scope="module")
def classic():
    return tapa_asp.play(tapa_asp.parse(UNIQUE))


def enter(player, solution):
    """Enter a solution with a finger. Nothing is said to be solved before its last part."""
    links = [mark for mark in solution.marks if len(mark.cells) == 2]
    marks = [mark for mark in solution.marks if mark not in links]
    for cell in [] if links else sorted(solution.shaded - set(solution.puzzle.givens)):
        # A tap shades all cells that are drawn as one.
        if solution.puzzle.grids > 1 or "{},{}".format(*cell) not in player.shading()["answer"]:
            player.tap(*cell)
    if solution.marks:
        player.says("Not solved yet")
    for link in links:
        player.page.mouse.move(*player.middle(*link.cells[0]))
        player.page.mouse.down()
        player.page.mouse.move(*player.middle(*link.cells[1]))
        player.page.mouse.up()
    if marks:
        player.press("Move")
    for mark in marks:
        player.tap(*mark.cells[0])
        sign = str(mark.arguments[2]).strip('"') if mark.arguments[2:] else mark.signature[0]
        player.page.touchscreen.tap(*middle_of(player["mark-keys"].get_by_text(sign, exact=True)))


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_round_of_every_kind_is_finished_on_a_phone_without_solutions(browser):
    puzzles = [smallest(variant) for variant in KINDS.split()]
    with playing(browser, **PHONE) as player:
        player.opens("round.html", tapa_asp.play(puzzles, solutions=False))
        for puzzle in puzzles:
            player.says("Not solved yet")
            for part in ("board", "verdict", "undo"):
                player.expect(player[part]).to_be_in_viewport(ratio=0.99)
            enter(player, tapa_asp.solve(puzzle).solutions[0])
            player.says("Solved")
            if puzzle is not puzzles[-1]:
                player.press("Next puzzle")
        player.reload()
        player.sees("details", f"all {len(puzzles)} puzzles")


def test_the_hints_alone_finish_each_kind_of_answer(browser):
    puzzles = [smallest(variant) for variant in ("twopa", "like-loop", "latin")]
    following = """async () => {
        for (let presses = 0; verdict.textContent !== "Solved" && presses < 500; presses++) {
            for (const id of ["hint", "hint", "hint", "hint", "take-hint"]) await document.getElementById(id).click();
        }
    }"""
    with playing(browser) as player:
        player.opens("round.html", tapa_asp.play(puzzles))
        for index in range(len(puzzles)):
            player["chosen"].select_option(index=index)
            player.says("Not solved yet")
            player.page.evaluate(following)
            player.says("Solved")


def test_given_marks_stay_as_they_are_and_count_towards_the_finish(browser):
    rules = "%@ answer: digit/3\n1 { digit(R,C,1..2) } 1 :- black(R,C).\n:- digit(1,1,N), digit(1,2,N).\n"
    write("digits.lp", f"{rules}%@ example: book\n% given-marks: digit(1,2,1)\n% 1 .\n")
    digits = tapa_asp.load(write("a.tapa", "variant: digits\ngiven-marks: digit(1,1,2)\n. .\n2 +\n"))
    given = "link(1,1,1,2) link(1,2,1,3) -link(1,2,2,2)"
    loop = tapa_asp.parse(f"variant: like-loop\ngiven-marks: {given}\n. . .\n. . .\n")
    with playing(browser) as player:
        player.opens("round.html", tapa_asp.play([digits, loop], solutions=False))
        player.type(1, 1, "#1")
        player.type(1, 2, "1")
        player.says("Solved")
        player.press("Next puzzle")
        player.drag((1, 2), (2, 2))
        player.drag((1, 1), (1, 2))
        player.expect(player["undo"]).to_be_disabled()
        player.drag((1, 3), (2, 3), (2, 1), (1, 1))
        player.says("Solved")


def test_a_hint_names_mistakes_first_and_then_the_first_step_that_is_lacking(browser, classic):
    first, second, *_ = tapa_asp.hint(tapa_asp.parse(UNIQUE), whole_path=True).steps
    with playing(browser) as player:
        player.opens("a.html", classic)
        player.click(3, 2)
        for button in ("Check", "Hint"):
            player.press(button)
            player.sees("hint-title", "A mark is wrong")
            player.shows(".hinted.wrong", 1)
        player.press("Undo", "Check")
        player.says("No mistake so far")
        for cell, is_shaded in first.variables.items():
            player.click(*cell, button="left" if is_shaded else "right")
        player.press("Hint")
        for _ in range(2 + len(second.cases)):
            player.press("Hint")
        player.sees("hint-text", second.text)
        player.press("Fill it in")
        player.expect(player["explanation"]).to_be_hidden()
        assert len(player.shading()["answer"]) == len(first.variables | second.variables)


def test_the_keyboard_is_enough(browser, classic):
    with playing(browser) as player:
        player.opens("a.html", classic)
        player.keys("?")
        player.expect(player["explanation"]).to_be_visible()
        player.keys("Shift+Tab Enter")
        player.expect(player["rules"].get_by_alt_text("Its solution")).to_be_visible()
        player.keys("Escape Tab")
        for row in UNIQUE_SOLUTION:
            player.keys(" ".join("Space ArrowRight" if token == "#" else "ArrowRight" for token in row))
            player.keys("ArrowDown" + " ArrowLeft" * 4)
        player.says("Solved")
        player.keys("Control+z")
        player.says("Not solved yet")


def test_progress_belongs_to_one_puzzle_of_one_file(browser, classic):
    puzzle = tapa_asp.parse(UNIQUE)
    other = tapa_asp.parse("3 .\n. .\n")
    with playing(browser) as player:
        player.page.clock.install()
        player.opens("a.html", classic)
        player.press("Start a trial")
        player.click(1, 2)
        player.page.clock.run_for(61_000)
        player.reload()
        player.shows(".trial", 1)
        player.sees("timer", "1:0")
        player.expect(player["undo"]).to_be_enabled()

        os.rename("a.html", "moved.html")
        player.opens("moved.html")
        assert player.shading()["answer"] == {"1,2": "#"}
        player.opens("a.html", tapa_asp.play(other, solutions=False))
        assert player.shading()["answer"] == {}
        player.opens("round.html", tapa_asp.play([puzzle, puzzle], solutions=False))
        assert player.shading()["answer"] == {}
        player.click(1, 3)
        player["chosen"].select_option(index=1)
        player.reload()
        assert player.shading()["answer"] == {}
        player.opens("round.html", tapa_asp.play([puzzle, other], solutions=False))
        assert player.shading()["answer"] == {"1,3": "#"}


def test_two_tabs_from_a_plain_host_share_their_progress_and_see_the_finish(browser, classic):
    """The browser itself answers for the host, which does not count as secure."""
    address = "http://puzzles.test/a.html"
    with playing(browser) as player:
        player.page.context.route(address, lambda route: route.fulfill(body=classic, content_type="text/html"))
        player.opens(address)
        assert player.page.evaluate("crypto.subtle") is None
        other = Player(player.page.context.new_page())
        other.opens(address)
        other.click(*WALL[0])
        player.expect(player["undo"]).to_be_enabled()
        for cell in WALL[1:]:
            player.click(*cell)
        other.says("Solved")


def test_a_browser_that_keeps_nothing_is_named(browser, classic):
    with playing(browser) as player:
        player.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw Error(); } })")
        player.opens("a.html", classic)
        player.expect(player["unkept"]).to_be_visible()
        for cell in WALL:
            player.click(*cell)
        player.says("Solved")


def test_titles_and_rules_stay_text_and_own_marks_are_drawn(browser):
    text = "</script><b>&amp;{{ 1 }}"
    rules = f"%@ title: {text}\n%@ about: {text}\n%@ answer: ball/2\nextend(drawing).\n{{ ball(R,C) }} :- black(R,C).\n"
    write("balls.lp", rules + ":- black(R,C), not ball(R,C).\ndraw_circle((R,C),red) :- ball(R,C).\n")
    puzzle = tapa_asp.load(write("a.tapa", f"title: {text}\nauthor: {text}\nvariant: balls\n1 .\n"))
    with playing(browser) as player:
        player.opens("a.html", tapa_asp.play(puzzle))
        for part in ("title", "byline", "rules", "details"):
            player.sees(part, text)
        assert player.page.title() == text and player.page.locator("b").count() == 0
        player.click(1, 2)
        player.press("Check")
        player.says("The wall is right; the balls are missing")
        player.shows(".circle", 0)
        player.press("ball")
        player.says("Solved")
        player.shows("#looks .circle", 1)


def test_the_page_offers_both_files(browser):
    with opened(browser, UNIQUE) as view, playing(browser) as player:
        view.press("Files")
        for label, hint_buttons in (("With hints", 1), ("Without the solution", 0)):
            with view.page.expect_download() as download:
                view.press(label)
            player.opens(download.value.suggested_filename, download.value.path().read_bytes())
            player.has_clues("?", "3", "113", "1?")
            assert player["hint"].count() == hint_buttons
        view.press("Set")
        view.type(1, 1, "8")
        view.press("Files")
        view.press("With hints")
        view.sees("notice", "is refused")
