"""The page in Chromium: setting a puzzle."""

import os

from serving import Server, opened, viewing
from support import UNCOUNTABLE, UNIQUE, long, write

import tapa_asp

BLANK = ". . . . .\n" * 4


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
    """Even where the system calls scripts plain text."""
    write("site/sitecustomize.py", "import mimetypes\nmimetypes.add_type('text/plain', '.js')\n")
    with Server(env=os.environ | {"PYTHONPATH": os.path.abspath("site")}) as server, viewing(browser, server) as view:
        view.sees("notice", "Click a cell")
        view.sees("verdict", " solutions")
        view.sees("options-note", "cells would be forced")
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
        for verdict in ("Solution 1", "Solution 2", "Solution 3 of 3"):
            view.says(verdict)
            walls.add(view["picture"].locator(".shaded").get_attribute("d"))
            view["next"].click(force=True)
        assert len(walls) == 3
        view.expect(view["next"]).to_be_disabled()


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
        view.type(3, 3.5, "x")
        for rows, hidden in (("2", "Entries beyond this size: 3. A larger size brings them back."), ("4", "")):
            view["rows"].fill(rows)
            view.keys("Tab")
            view.expect(view["beyond"]).to_have_text(hidden)
        puzzle = view.save()
        assert (puzzle.variants, puzzle.params["left"]) == (("skyscrapers",), ". . . 2")
        assert (puzzle.clues, puzzle.givens, puzzle.holes) == ({(4, 5): "1?"}, {(1, 1): True}, {(1, 5)})
        assert puzzle.layers == {"regions": {(2, col): "a" for col in (1, 2, 3, 4)}, "right_edge": {(3, 3): "x"}}


@long
def test_the_answer_key(browser):
    with opened(browser, UNIQUE) as view:
        view["key"].fill("r2, c9")
        view.expect(view.page.get_by_text("asks for column 9")).to_be_visible()
        view["key"].fill("r2, c5")
        view.expect(view.page.get_by_text("Answer key: 22,1")).to_be_visible()
        assert view.save().params == {"key": "r2, c5"}


@long
def test_symmetry_parameters_and_generating(browser):
    with opened(browser, "variant: balance\n" + ". . . . . .\n" * 6) as view:
        view["symmetry"].select_option("rotate")
        view.type(2, 2, "5")
        view.shows(".lacking", 1)
        view.keys("ArrowRight")
        view.expect(view["options"].locator("b").first).to_contain_text(" and ")
        view["parameter-pivot"].click()
        for key, verdict in (("2", "solutions"), (".", "Not ready to solve"), ("5", "solutions")):
            view.keys(key)
            view.sees("verdict", verdict)
        view.press("Generate")
        view.sees("notice", "Generated")
        view.says("One solution")
        puzzle = view.save()
        assert puzzle.params == {"pivot": "2.5"} and tapa_asp.solve(puzzle).status == "unique"
        assert set(puzzle.clues) == {(7 - row, 7 - col) for row, col in puzzle.clues}


@long
def test_the_generator_is_steered_from_the_page(browser):
    with opened(browser, ". . . . . .\n" * 6) as view:
        view["break-in"].fill("r1c2")
        view["uses"].fill("pool:2, way out:1")
        view["minimal"].check()
        view.press("Generate")
        view.sees("notice", "Generated")
        puzzle = view.save()
    steps = tapa_asp.hint(puzzle, whole_path=True).steps
    techniques = [step.technique for step in steps]
    assert steps[0].clues == ((1, 2),)
    assert techniques.count("pool") >= 2
    assert "way out" in techniques
    # The break-in stays, and so does a clue beside it without which it would decide nothing.
    assert set(tapa_asp.check(puzzle).redundant) <= set(puzzle.board.around((1, 2)))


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
def test_a_reload_in_any_view_keeps_the_controls(browser):
    with opened(browser, "variant: hex\n. . .\n. 2 .\n. . .\n") as view:
        for name, verdict in (("heat", "Heat map"), ("solution", "Solution 1")):
            view["view"].select_option(name)
            view.reload()
            view.says(verdict)
            view.expect(view["keypad"].get_by_text("Erase")).to_be_visible()
            # Among squares this point lies in the third column.
            view.click(1.95, 2.8)
            view.sees("position", "r2c2: 2")
            view.keys("ArrowUp")
        view.press("Remove Hexa Tapa")
        view.sees("wording", "Tapa")
        view.expect(view["wording"].locator("dt")).to_have_count(1)
        view.says("Solution 1")
        view.click(1.95, 2.8)
        view.sees("position", "r2c3")


@long
def test_the_keys_go_to_the_grid_after_undo_and_finishing_keeps_the_clues_beyond_the_size(browser):
    with opened(browser, BLANK + ". . 5 . .\n") as view:
        view.type(2, 2, "8")
        view["title"].fill("A slip")
        view.press("Undo", "Undo")
        view.keys("7")
        view.has_clues("7", "5")
        view.expect(view["title"]).to_have_value("")
        view["rows"].fill("4")
        view.press("Finish this draft")
        view.sees("notice", "Finished")
        view.press("Save")
        view.sees("question", "Entries beyond this size: 1")
        view.press("Cancel")
        view["rows"].fill("5")
        view.keys("Enter")
        assert view.save().clues[5, 3] == "5"


@long
def test_a_generated_puzzle_arrives_in_any_view_and_loses_its_grade_when_edited(browser):
    with opened(browser, BLANK) as view:
        held = []
        view.page.route("**/ask/generate", lambda route: held.append(route))
        view["difficulty"].select_option("easy")
        view.press("Generate", "Rules", "Solve", "Rules")
        view.sees("generating", "Generating")
        held.pop().continue_()
        view.says("One solution")
        view.press("Set")
        view["title"].fill("Mine")
        made = view.save()
        assert made.info["difficulty"] and "seed" in made.info["comment"]
        view.type(*min(made.clues), " ")
        assert view.save().info == {"title": "Mine"}
        view.press("Undo")
        assert view.save().info == made.info
        view.press("Generate")
        view.type(1, 1, "~")
        held.pop().continue_()
        view.sees("notice", "the grid was edited meanwhile")
        view.sees("position", "r1c1: a hole")
        view.press("Use it in place of my edits")
        view.sees("notice", "Generated")
