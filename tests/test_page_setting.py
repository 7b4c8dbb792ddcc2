"""The page in Chromium: setting and solving."""

from pathlib import Path

from serving import Server, opened, viewing
from support import LOOSE, ROOT, UNCOUNTABLE, UNIQUE, UNIQUE_SOLUTION, long

import tapa_asp

BLANK = ". . . . .\n" * 4


def saved(view):
    view.press("Save")
    view.sees("notice", "Saved a.tapa")
    return tapa_asp.load("a.tapa")


@long
def test_a_puzzle_is_set_with_the_keys_alone(browser):
    with opened(browser, BLANK) as view:
        view.says(f"{tapa_asp.count(tapa_asp.parse(BLANK)).count} solutions")
        view.keys("? ArrowRight ArrowRight ArrowRight ArrowRight 3 ArrowDown ArrowDown ? 1 ArrowLeft ArrowLeft 3 1 1")
        view.has_clues("?", "3", "113", "1?")
        view.says("One solution")
        hints = tapa_asp.hint(tapa_asp.parse(UNIQUE), whole_path=True)
        view.sees("details", f"Rating {hints.rating}: {hints.difficulty}")
        view.sees("details", "Spare clues, of which any one can be erased: r1c1.")
        view.keys("Enter 8")
        view.says("No solution")
        view.sees("details", "r3c3")
        view.expect(view["picture"].locator(".wrong").first).to_be_visible()
        view.keys("Control+z")
        view.says("One solution")
        view.keys("Control+z")
        view.has_clues("?", "3", "1?")
        view.keys("Control+y Control+s")
        view.sees("notice", "Saved")
        assert tapa_asp.load("a.tapa").grid == tapa_asp.parse(UNIQUE).grid


@long
def test_the_first_screen_has_a_draft_that_can_be_finished(browser):
    with Server() as server, viewing(browser, server) as view:
        view.sees("notice", "Click a cell")
        view.sees("verdict", " solutions")
        best = view["options"].locator("button").first
        forced = best.locator("small").inner_text().split()[0]
        best.click()
        view.sees("details", f"{forced} of 64 cells are forced")
        view.press("Finish this draft")
        view.says("One solution")
        view.press("Undo")
        view.sees("details", f"{forced} of 64 cells are forced")


@long
def test_heat_map_and_paging(browser):
    with opened(browser, ". .\n. 1\n") as view:
        view.says("3 solutions")
        view["view"].select_option("heat")
        view.says("Heat map")
        view.shows(".share", 3)
        view["view"].select_option("solution")
        walls = set()
        for number in (1, 2, 3):
            view.says(f"Solution {number}{' of 3' * (number == 3)}")
            walls.add(view["picture"].locator(".shaded").get_attribute("d"))
            view["next"].click(force=True)
        assert len(walls) == 3 and view["next"].is_disabled()


@long
def test_every_kind_of_entry_survives_a_resize(browser):
    with opened(browser, BLANK) as view:
        view["variant"].select_option("skyscrapers")
        view.press("Add")
        view.expect(view["wording"].locator("dt")).to_have_count(2)
        view.shows(".margin", 18)
        view.type(4, 0, "2")
        view.type(1, 1, "#")
        view.type(1, 5, "~")
        view.click(4, 5)
        view.press("1", "?")
        view["layer"].select_option("regions")
        view.drag((2, 1), (2, 4))
        view["layer"].select_option("right_edge")
        view.type(3, 3, "x")
        for rows, hidden in (("2", "Entries beyond this size: 3. A larger size brings them back."), ("4", "")):
            view["rows"].fill(rows)
            view.keys("Tab")
            view.expect(view["beyond"]).to_have_text(hidden)
        puzzle = saved(view)
        assert (puzzle.variants, puzzle.params["left"]) == (("skyscrapers",), ". . . 2")
        assert (puzzle.clues, puzzle.givens, puzzle.holes) == ({(4, 5): "1?"}, {(1, 1): True}, {(1, 5)})
        assert puzzle.layers == {"regions": {(2, col): "a" for col in (1, 2, 3, 4)}, "right_edge": {(3, 3): "x"}}


@long
def test_symmetry_parameters_and_generating(browser):
    with opened(browser, "variant: balance\n" + ". . . . . .\n" * 6) as view:
        view["symmetry"].select_option("rotate")
        view.type(2, 2, "5")
        view.shows(".lacking", 1)
        view.keys("ArrowRight")
        view.expect(view["options"].locator("b").first).to_contain_text(" and ")
        view["parameter-pivot"].fill("2.5")
        view.press("Generate")
        view.sees("notice", "Generated")
        view.says("One solution")
        puzzle = saved(view)
        assert puzzle.params == {"pivot": "2.5"} and tapa_asp.solve(puzzle).status == "unique"
        assert set(puzzle.clues) == {(7 - row, 7 - col) for row, col in puzzle.clues}


@long
def test_a_result_is_never_that_of_an_earlier_grid(browser):
    with opened(browser, UNIQUE) as view:
        view.says("One solution")
        held = []
        view.page.route("**/ask/forced", lambda route: held.append(route))
        view.type(3, 3, " ")
        view.type(2, 2, "4")
        view.says("Working…")
        view.expect(view["stage"]).to_have_class("stale")
        view.expect(view["overlay"].locator("text")).to_have_text(["4", ""])
        view.press("Stop")
        view.says("Stopped")
        view.page.unroute_all()
        view["live"].uncheck()
        view.sees("verdict", "Live solving is off")
        view.shows(".shaded", 0)
        view.keys("Control+z Control+z")
        view.press("Solve now")
        view.says("One solution")


@long
def test_long_work_shows_progress_and_gives_way(browser):
    with opened(browser, UNCOUNTABLE) as view:
        view.says("Several solutions")
        view.sees("progress", "Counting")
        view.press("Stop")
        view.sees("progress", "Stopped")
        view.says("Several solutions")
        view.type(1, 1, "8")
        view.says("No solution")


@long
def test_solving_by_hand(browser):
    with opened(browser, UNIQUE) as view:
        view.press("Solve")
        view.drag((2, 1), (2, 2), (3, 2), (3, 1))
        view.says("Not solved yet")
        view.press("Check so far")
        view.says("A rule is broken")
        view.sees("details", "2x2")
        view.press("Hint")
        view.says("A mark is wrong")
        view.press("Start again", "Hint")
        view.says("Hint")
        view.expect(view["picture"].locator(".new").first).to_be_visible()
        view.press("Fill it in")
        view.says("Not solved yet")
        answer = saved(view).answer
        assert answer and all(shaded == (UNIQUE_SOLUTION[r - 1][c - 1] == "#") for (r, c), shaded in answer.items())
        view.press("Start again")
        view.drag((1, 2), (1, 4), (2, 4), (2, 5))
        view.click(2, 2)
        view.keys("Shift+ArrowLeft Shift+ArrowDown Shift+ArrowDown Shift+ArrowRight Shift+ArrowRight")
        view.click(4, 5, button="right")
        view.says("Not solved yet")
        view.keys("ArrowLeft Space")
        view.says("Solved")


@long
def test_drawing_a_loop(browser):
    path = min((ROOT / "puzzles" / "like-loop").iterdir(), key=lambda path: path.stat().st_size)
    (solution,) = tapa_asp.solve(tapa_asp.load(path)).solutions
    first, *links = [mark.cells for mark in solution.marks]
    with opened(browser, Path(path).read_text()) as view:
        view.press("Solve")
        view.sees("shading-help", "loop")
        for ends in links:
            view.drag(*ends)
        view.click(*((one * 0.6 + other * 0.4) for one, other in zip(*first, strict=True)))
        view.shows(".crosses", 1)
        view.says("Not solved yet")
        view.drag(*first)
        view.says("Solved")


@long
def test_a_tablet_needs_no_keyboard(browser):
    with opened(browser, LOOSE, viewport={"width": 768, "height": 1024}, has_touch=True) as view:
        view.page.touchscreen.tap(*view.point(2, 2))
        view["keypad"].get_by_text("8").tap()
        view.says("One solution")
        for tab in ("Rules", "Files", "Solve"):
            view.press(tab)
            assert view.page.evaluate("document.documentElement.scrollWidth") == 768
        for cell in tapa_asp.solve(tapa_asp.parse(LOOSE.replace("?", "8"))).solutions[0].shaded:
            view.page.touchscreen.tap(*view.point(*cell))
        view.says("Solved")


@long
def test_a_large_grid_scrolls_with_the_cursor(browser):
    with opened(browser, (". " * 60 + "\n") * 60) as view:
        view["live"].uncheck()
        view.click(1, 1)
        view.keys("ArrowDown ArrowRight " * 59)
        view.expect(view["overlay"].locator(".cursor")).to_be_in_viewport()
        view.click(59, 60)
        view.sees("position", "r59c60")
