"""The page in Chromium: solving by hand, with a mouse, keys and fingers."""

from pathlib import Path

import pytest
from serving import TABLET, Server, opened, viewing
from support import LOOSE, ROOT, UNIQUE, UNIQUE_SOLUTION, long, write

import tapa_asp

LARGE = (". " * 60 + "\n") * 60
GIVEN_AWAY = ".shaded, .share, #picture circle, .cited"


def solve_unique(view):
    view.drag((1, 2), (1, 4), (2, 4), (2, 5))
    view.click(2, 2)
    view.keys("Shift+ArrowLeft Shift+ArrowDown Shift+ArrowDown Shift+ArrowRight Shift+ArrowRight")
    view.click(4, 5, button="right")
    view.says("Not solved yet")
    view.keys("ArrowLeft Space")


def stored_shading(view):
    view.press("Store as the answer")
    return view.save().answer


def scroll_of(view):
    return view.page.evaluate("[sheet.scrollLeft, sheet.scrollTop]")


@long
def test_solving_with_hints_and_with_live_solving_off(browser):
    with opened(browser, UNIQUE) as view:
        view["live"].uncheck()
        view.press("Solve")
        view.drag((2, 1), (2, 2), (3, 2), (3, 1))
        view.says("Not solved yet")
        view.press("Check so far")
        view.says("A rule is broken")
        view.sees("details", "2x2")
        view.press("Hint")
        view.sees("hint-title", "A mark is wrong")
        view.press("Start again", "Hint")
        view.sees("hint-title", "Hint")
        view.expect(view["overlay"].locator(".looked-at").first).to_be_visible()
        view.press("Fill it in")
        view.says("Not solved yet")
        answer = stored_shading(view)
        assert answer and all(shaded == (UNIQUE_SOLUTION[r - 1][c - 1] == "#") for (r, c), shaded in answer.items())
        view.press("Start again")
        solve_unique(view)
        view.says("Solved")


@long
@pytest.mark.parametrize("way", ["pasted", "named", "file"])
def test_a_puzzle_opened_for_solving_gives_nothing_away(browser, way):
    link = tapa_asp.convert(tapa_asp.parse(UNIQUE), "puzzlink").strip()
    write("a.tapa", UNIQUE + "answer:\n" + "\n".join(" ".join(row) for row in UNIQUE_SOLUTION))
    arguments = [link] if way == "named" else []
    with Server(*arguments) as server, viewing(browser, server) as view:
        asked = []
        view.page.on("request", lambda sent: asked.append(sent.url.split("/")[-1]))
        if way == "pasted":
            view.press("Files")
            view["pasted"].fill(link)
            view.press("Solve it")
        elif way == "file":
            view.press("Files")
            view["opens-hidden"].check()
            view.press("a.tapa")
        view.has_clues("?", "3", "113", "1?")
        view.says("Not solved yet")
        for tab in ("Files", "Rules", "Set"):
            view.press(tab)
            view.says("Not solved yet" if tab == "Files" else "The solution is hidden")
            view.shows(GIVEN_AWAY, 0)
        view.reload()
        view.says("The solution is hidden")
        asked = asked[asked.index("open_puzzle") if way != "named" else 0 :]
        assert "grid" in asked and {"forced", "options", "heat", "solution"}.isdisjoint(asked)
        view.press("Show the solution")
        view.says("One solution")


@long
def test_trials_dimmed_clues_and_exporting_ones_own_shading(browser):
    with opened(browser, UNIQUE.replace("? . .", "? ~ ."), permissions=["clipboard-read", "clipboard-write"]) as view:
        view.press("Solve")
        view.says("Not solved yet")
        for cell in ((3, 3), (1, 2), (2, 1)):
            view.click(*cell)
        view.shows(".dimmed", 1)
        view.press("Start a trial")
        view.drag((4, 1), (4, 3))
        view.press("Start a trial")
        view.click(2, 1)
        view.click(2, 5)
        view.reload()
        view.shows(".trial", 5)
        view.press("Drop it")
        view.shows(".trial", 3)
        view.press("Keep it")
        view.shows(".trial", 0)
        view.click(3, 3)
        view.shows(".dimmed", 0)
        view.press("Files")
        view["with-shading"].select_option("own")
        view.press("Penpa+")
        view.sees("notice", "Copied")
        with view.page.expect_download() as download:
            view.press("SVG")
        assert view["picture"].locator(".shaded").get_attribute("d") in download.value.path().read_text()
        copied = tapa_asp.parse(view.page.evaluate("navigator.clipboard.readText()")).answer
        view.press("Solve")
        assert copied == stored_shading(view) == dict.fromkeys([(2, 1), (4, 1), (4, 2), (4, 3)], True)


@long
def test_a_shading_by_hand_leaves_the_stored_answer_alone(browser):
    with opened(browser, UNIQUE + "answer:\n" + "\n".join(" ".join(row) for row in UNIQUE_SOLUTION)) as view:
        before = tapa_asp.load("a.tapa").answer
        view.press("Solve")
        view.says("Not solved yet")
        view.click(3, 2)
        view.press("Store as the answer", "Cancel", "Rules")
        view["shades"].check()
        view.click(4, 5)
        view.click(1, 2)
        assert view.save().answer == before
        view.press("Solve", "Load the stored answer")
        view.says("Solved")


@long
def test_drawing_a_loop(browser):
    path = min((ROOT / "puzzles" / "like-loop").iterdir(), key=lambda path: path.stat().st_size)
    (solution,) = tapa_asp.solve(tapa_asp.load(path)).solutions
    first, *links = [mark.cells for mark in solution.marks]
    with opened(browser, Path(path).read_text()) as view:
        view.press("Solve")
        view.sees("stage-help", "loop")
        for ends in links:
            view.drag(*ends)
        view.click(*((one * 0.6 + other * 0.4) for one, other in zip(*first, strict=True)))
        view.shows(".crosses", 1)
        view.says("Not solved yet")
        view.drag(*first)
        view.says("Solved")


@long
def test_every_kind_of_mark_is_entered_by_hand(browser):
    rules = "%@ answer: digit/3\n%@ answer: mood/1\n1 { digit(R,C,1..3) } 1 :- black(R,C).\n1 { mood(up;down) } 1.\n"
    write("digits.lp", f"{rules}:- digit(_,_,N), N != 2.\n:- mood(down).\n")
    with opened(browser, "variant: digits\n1 .\n") as view:
        view.press("Solve")
        view.click(1, 2)
        view.press("Marks")
        view.click(1, 2)
        view.sees("overlay", "1")
        view.keys("Space")
        view.press("digit 3: open", "digit 3: ✓ holds")
        view.sees("overlay", "2 ✕3")
        view.says("Not solved yet")
        view.press("mood(up): open")
        view.says("Solved")


@long
def test_zoom_and_pan_by_wheel_and_keys(browser):
    with opened(browser, LARGE) as view:
        view["live"].uncheck()
        view.click(1, 1)
        view.keys("ArrowDown ArrowRight " * 59)
        view.expect(view["overlay"].locator(".cursor")).to_be_in_viewport()
        view.click(50, 50)
        view.sees("position", "r50c50")
        before = view.point(50, 50)
        width = view["board"].bounding_box()["width"]
        view.page.keyboard.down("Control")
        view.page.mouse.wheel(0, -100)
        view.page.keyboard.up("Control")
        view.page.wait_for_function("width => board.clientWidth > width * 1.2", arg=width)
        assert view.point(50, 50) == pytest.approx(before, abs=2)
        left, top = scroll_of(view)
        view.keys("Control+ArrowLeft")
        view.page.mouse.wheel(0, -100)
        view.page.wait_for_function("top => sheet.scrollTop < top", arg=top)
        assert scroll_of(view)[0] < left
        view.keys("PageDown PageDown")
        assert view["board"].bounding_box()["width"] < width
        view.keys("Home")
        assert view["board"].bounding_box()["width"] == width


@long
def test_a_tablet_needs_no_keyboard(browser):
    with opened(browser, LOOSE, **TABLET) as view:
        view.page.touchscreen.tap(*view.point(2, 2))
        view["keypad"].get_by_text("8").tap()
        view.says("One solution")
        for tab in ("Rules", "Files", "Solve"):
            view.press(tab)
            assert view.page.evaluate("document.documentElement.scrollWidth") == 768
        view.page.touchscreen.tap(*view.point(1, 1))
        view.touch(*([view.point(*cell)] for cell in ((1, 2), (1, 3), (3, 3), (3, 1), (2, 1))))
        view.says("Solved")


@long
def test_fingers_scroll_and_zoom_and_never_scribble(browser):
    with opened(browser, LARGE, **TABLET) as view:
        view["live"].uncheck()
        view.page.evaluate("scrollTo(0, 0)")
        view.touch([(300, 400)], [(250, 350)], [(200, 300)])
        assert scroll_of(view) == pytest.approx([100, 100], abs=2)
        view.press("Solve")
        view.says("Not solved yet")
        width = view["board"].bounding_box()["width"]
        view.touch([(200, 300)], [(160, 300)], [(160, 300), (260, 300)], [(110, 300), (310, 300)])
        assert view["board"].bounding_box()["width"] == pytest.approx(2 * width, rel=0.02)
        left, top = scroll_of(view)
        view.touch([(200, 300)], [(200, 300), (300, 300)], [(140, 220), (240, 220)])
        assert scroll_of(view) == pytest.approx([left + 60, top + 80], abs=6)
        view.says("Not solved yet")
        view.shows(".shaded, .dark", 0)
        view.expect(view["undo"]).to_be_disabled()
        view.press("Files", "SVG")
        view["save-name"].fill("../b")
        view.press("Save as")
        view.sees("notice", "outside")
        assert view.page.evaluate("scrollY") > 0
        view.expect(view["notice"]).to_be_in_viewport(ratio=1)
        view.expect(view["outcome"]).to_be_in_viewport(ratio=1)
        assert view["outcome"].bounding_box()["y"] > view.page.locator("header").bounding_box()["height"]
        view.press("Solve")
        assert view.page.evaluate("scrollY") == 0
