"""The page in Chromium: rule files and puzzle files."""

from pathlib import Path

from serving import Server, opened, viewing
from support import LOOSE, ROOT, UNIQUE, long, tapa, write

import tapa_asp

BOOK = f"% My round\ntitle: One\n{UNIQUE}---\n% About two\ntitle: Two\n{LOOSE}---\n% The last\ntitle: Three\n1 .\n"


@long
def test_a_rule_is_written_tried_and_saved(browser):
    with opened(browser, ". .\n. .\n") as view:
        view.press("Rules", "Open")
        view.says("6 solutions")
        view.sees("examples", "✓ Line")
        view["code"].fill("top(C) :- black(1,C).\n:- not top(1).\n:- top(2) top(1).")
        view.sees("problems", "Line 3: syntax error")
        view.expect(view["gutter"].locator(".bad")).to_have_text("3")
        view["code"].fill(
            "top(C) :- black(1,C).\nlow(2,C) :- black(2,C).\n:- not top(1).\n:- top(2).\n:- not low(2,2)."
        )
        view.says("One solution")
        view.expect(view["problems"]).to_be_empty()
        view.press("Accept")
        view.sees("examples", "✓ Line 7")
        view["helper"].fill("low/2")
        view.keys("Enter")
        view.says("low/2")
        view["shades"].check()
        view.click(2, 2)
        view.press("Reject")
        view.expect(view["examples"].get_by_text("✓")).to_have_count(2)
        view["rule-path"].fill("corner")
        view.keys("Enter")
        view.press("Save .lp")
        view.sees("notice", "Saved corner.lp")
        assert "2 of 2 examples passed" in tapa("test", "corner.lp").stdout
        view["shades"].uncheck()
        view["helper"].fill("")
        view.keys("Enter")
        write("corner.lp", ":- black(1,_).\n")
        view.expect(view["code"]).to_have_value(":- black(1,_).\n")
        view.says("3 solutions")
        view["code"].fill(":- black(_,_).\n")
        write("corner.lp", "% theirs\n")
        view.sees("notice", "corner.lp has changed on disk")
        view.press("Save .lp", "Cancel")
        assert Path("corner.lp").read_text() == "% theirs\n"
        view.press("Save .lp", "Overwrite it")
        view.sees("notice", "Saved")
        assert Path("corner.lp").read_text() == ":- black(_,_).\n"


@long
def test_a_built_in_variant_is_edited_as_a_copy(browser):
    before = (ROOT / "asp" / "variants" / "no-squares.lp").read_text()
    with opened(browser, f"variant: no-squares\n{LOOSE}") as view:
        view.says(verdict := f"{tapa_asp.count(tapa_asp.load('a.tapa')).count} solutions")
        view.press("Rules")
        view["rule-source"].select_option("no-squares")
        view.press("Open")
        view.sees("examples", "✓ Line")
        view.says(verdict)
        view["code"].fill("")
        view.says("57 solutions")
        view.press("Set", "Save", "Save both")
        view.sees("notice", "Saved a.tapa")
    assert tapa_asp.load("a.tapa").variants == ("my-no-squares",)
    assert (ROOT / "asp" / "variants" / "no-squares.lp").read_text() == before


@long
def test_a_rule_that_grounds_for_ever_ends_with_a_message(browser):
    write("endless.lp", "n(0). n(X+1) :- n(X).\n")
    with opened(browser, f"variant: endless\n{LOOSE}") as view:
        view.sees("progress", "grounding")
        view.says("Cannot go on")
        view.sees("details", "ground")
        write("endless.lp", "n(0).\n")
        view.says("57 solutions")


@long
def test_saving_one_puzzle_of_a_book(browser):
    write("sub/book.tapa", BOOK)
    with Server() as server, viewing(browser, server) as view:
        view.press("Files", "sub/book.tapa", "2. Two (3x3, classic)")
        view.says("57 solutions")
        view.type(2, 2, "8")
        view.press("1. One (4x5, classic)", "Cancel", "Save")
        view.sees("notice", "Saved")
        assert Path("sub/book.tapa").read_text().split() == BOOK.replace(". ? .", ". 8 .").split()
        write("sub/book.tapa", BOOK.replace(". ? .", ". 7 ."))
        view.has_clues("7")
        view.type(2, 2, "6")
        write("sub/book.tapa", BOOK)
        view.sees("notice", "changed on disk")
        view.press("Save", "Cancel")
        assert Path("sub/book.tapa").read_text() == BOOK
        view.press("Save", "Add this puzzle to it")
        view.sees("notice", "Saved")
        assert [puzzle.clues.get((2, 2)) for puzzle in tapa_asp.load_all("sub/book.tapa")] == [None, "?", None, "6"]


@long
def test_links_files_and_pictures(browser, tmp_path_factory):
    link = tapa_asp.convert(tapa_asp.parse(UNIQUE), "puzzlink").strip()
    elsewhere = tmp_path_factory.mktemp("elsewhere") / "b.txt"
    elsewhere.write_bytes(f"title: Тапа\r\n{LOOSE}".encode("utf-16"))
    with opened(browser, "1 .\n", permissions=["clipboard-read", "clipboard-write"]) as view:
        view.press("Files")
        view["pasted"].fill(". . 9\n. . .\n")
        view.press("Read it")
        view.sees("notice", "1:5")
        view["pasted"].fill(link)
        view.press("Read it")
        view["picture"].get_by_label("113").wait_for()
        view.press("puzz.link")
        view.sees("notice", "Copied")
        assert view.page.evaluate("navigator.clipboard.readText()") == link
        for name, start in (("PNG", b"\x89PNG"), ("SVG", b"<svg")):
            with view.page.expect_download() as download:
                view.press(name)
            assert download.value.path().read_bytes().startswith(start)
        view["upload"].set_input_files(elsewhere)
        view.sees("name", "Тапа")
        view["save-name"].fill("a")
        view.press("Save as", "Cancel")
        assert Path("a.tapa").read_text() == "1 .\n"
        view["save-name"].fill("../b")
        view.press("Save as")
        view.sees("notice", "outside")
        view["save-name"].fill("b")
        view.press("Save as")
        view.sees("notice", "Saved b.tapa")
        assert tapa_asp.load("b.tapa").title == "Тапа"


@long
def test_no_edit_is_lost_to_a_reload_or_a_restart(browser):
    with opened(browser, LOOSE) as view:
        view.press("Rules", "Open")
        view["code"].fill("% mine\n")
        view.type(1, 1, "1")
        view.page.reload()
        view.has_clues("1", "?")
        with view.page.expect_response("**/keep"):
            view.type(3, 3, "2")
        view.page.wait_for_function("() => !localStorage.length")
        view.server.stop()
        view.expect(view["offline"]).to_be_visible()
    with Server("a.tapa") as server, viewing(browser, server) as view:
        view.has_clues("1", "?", "2")
        view.expect(view["code"]).to_have_value("% mine\n")
    assert Path("a.tapa").read_text() == LOOSE


def test_users_text_stays_text(browser):
    markup = "<img src=x onerror=alert(1)></script></text><b>"
    write("marked.lp", f'%@ title: {markup}\n%@ about: {markup}\n% {markup}\n:- clue(_,_).\nnote("{markup}").\n')
    puzzle = f"title: {markup}\nvariant: marked\n{LOOSE}regions:\n<b> . .\n. . .\n. . .\n"
    with opened(browser, f"{puzzle}---\n{puzzle}") as view:
        for id in ("name", "wording", "details", "chosen", "entries"):
            view.sees(id, markup)
        view["layer"].select_option("regions")
        view.sees("overlay", "<b>")
        assert view.page.locator("img, b, body script").count() == 0
