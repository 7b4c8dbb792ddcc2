"""The page in Chromium: puzzle files and books."""

import os
import re
from pathlib import Path

import pytest
from serving import Server, opened, viewing
from support import LOOSE, UNIQUE, long, write

import tapa_asp

BOOK = f"% My round\ntitle: One\n{UNIQUE}---\n% About two\ntitle: Two\n{LOOSE}---\n% The last\ntitle: Three\n1 .\n"


def contents(path):
    return [(puzzle.title, puzzle.clues.get((2, 2))) for puzzle in tapa_asp.load_all(path)]


@long
def test_saving_one_puzzle_of_a_book(browser):
    write("sub/book.tapa", BOOK)
    with Server() as server, viewing(browser, server) as view:
        view.press("Files", "sub/book.tapa", "2. Two (3x3, classic)")
        view.says("57 solutions")
        view.type(2, 2, "8")
        view.press("1. One (4x5, classic)")
        view.says("One solution")
        view.press("2. Two (3x3, classic)")
        view.sees("notice", "It has your edits")
        view.press("Save")
        view.sees("notice", "Saved")
        assert Path("sub/book.tapa").read_text().split() == BOOK.replace(". ? .", ". 8 .").split()
        write("sub/book.tapa", BOOK.replace(". ? .", ". 7 ."))
        view.has_clues("7")
        view.type(2, 2, "6")
        write("sub/book.tapa", BOOK)
        view.sees("notice", "changed on disk")
        view.press("Save", "Cancel")
        assert Path("sub/book.tapa").read_text() == BOOK
        view.press("Save", "Keep both")
        view.sees("notice", "Saved sub/book.tapa, as its puzzle 4")
        assert contents("sub/book.tapa") == [("One", None), ("Two", "?"), ("Three", None), ("Two", "6")]


@long
def test_a_puzzle_is_found_after_another_is_put_above_it(browser):
    with opened(browser, BOOK) as view:
        view.press("Files", "2. Two (3x3, classic)")
        view.says("57 solutions")
        view.type(2, 2, "8")
        write("a.tapa", f"title: New\n{LOOSE}---\n{BOOK}")
        view.press("Save")
        view.sees("name", "puzzle 3")
        view.sees("notice", "Saved")
        assert contents("a.tapa") == [("New", "?"), ("One", None), ("Two", "8"), ("Three", None)]


@long
def test_saving_under_the_name_of_a_book_names_the_loss_and_a_full_one_takes_no_more(browser):
    write("book.tapa", BOOK)
    with opened(browser, "title: Mine\n. .\n. 3\n") as view:
        view.press("Files")
        view["save-name"].fill("book")
        view.keys("Control+s")
        view.expect(view["question"]).to_have_text(re.compile("3 puzzles: One.*Two.*Three.*drops them all"))
        view.press("Add this puzzle to it")
        view.sees("notice", "Saved")
        assert contents("book.tapa") == [("One", None), ("Two", "?"), ("Three", None), ("Mine", "3")]
        write("full.tapa", full := "---\n".join(["1 .\n"] * 1000))
        view["save-name"].fill("full")
        view.press("Save as", "Add this puzzle to it")
        view.sees("notice", "1,000 puzzles")
        assert Path("full.tapa").read_text() == full


@long
def test_the_rules_go_along_into_another_folder(browser):
    write("mine.lp", '#include "part.lp".\n')
    write("part.lp", ":- black(1,_).\n")
    with opened(browser, "variant: mine\n. .\n. .\n") as view:
        view.press("Files")
        view["save-name"].fill("round/b")
        view.press("Save as")
        view.sees("notice", "Its rules are copied to round/mine.lp")
        view.says("3 solutions")
    for name in ("mine.lp", "part.lp"):
        os.remove(name)
    assert tapa_asp.count(tapa_asp.load("round/b.tapa")).count == 3


@long
def test_a_deleted_file_is_unsaved(browser):
    write("mine.lp", "% mine\n")
    with opened(browser, f"variant: mine\n{LOOSE}") as view:
        view.press("Rules")
        view.open_rules("mine.lp")
        view.expect(view["name"]).to_have_text("mine.lp")
        for name in ("mine.lp", "a.tapa"):
            os.remove(name)
        view.expect(view["name"]).to_have_text("mine.lp (not saved)")
        view.press("Set")
        view.expect(view["name"]).to_have_text("a.tapa (not saved)")
        view.says("57 solutions")
        view.press("Save", "Save all of it")
        view.expect(view["name"]).to_have_text("a.tapa")
    assert tapa_asp.count(tapa_asp.load("a.tapa")).count == 57


@long
def test_links_files_and_pictures(browser, tmp_path_factory):
    link = tapa_asp.convert(tapa_asp.parse(UNIQUE), "puzzlink").strip()
    elsewhere = tmp_path_factory.mktemp("elsewhere") / "b.txt"
    elsewhere.write_bytes(f"title: Тапа\r\n{LOOSE}".encode("utf-16"))
    with opened(browser, "1 .\n", permissions=["clipboard-read", "clipboard-write"]) as view:
        view.press("Files")
        view["pasted"].fill(". . 9\n. . .\n")
        view.press("Edit it")
        view.sees("notice", "Line 1, column 5")
        view["pasted"].fill(link)
        view.press("Edit it")
        view["picture"].get_by_label("113").wait_for()
        view.shows(".shaded", 1)
        view.press("Files", "puzz.link")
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
        view["save-name"].fill("b")
        view.press("Save as")
        view.sees("notice", "Saved b.tapa")
        assert tapa_asp.load("b.tapa").title == "Тапа"


@long
def test_messages_are_in_a_setters_words(browser):
    write("mine.lp", "% No corner is shaded.\n:- black(1,1).\n")
    with opened(browser, "variant: mine\n. . .\n. 8 .\n. . .\n") as view:
        view.sees("details", "No corner is shaded. (mine.lp, line 2)")
        texts = [view["results"].inner_text()]
        view.press("Remove mine")
        for variant, cause in (("make-room", "Choose it under Type"), ("dissected", "No solution")):
            view["variant"].select_option(variant)
            view.press("Add")
            view.sees("outcome", cause)
            view.expect(view["outcome"]).to_have_attribute("aria-busy", "false")
            texts.append(view["results"].inner_text())
            view.press("Undo")
        view["max-clues"].fill("1")
        view["difficulty"].select_option("hard")
        view.press("Finish this draft")
        view.sees("notice", "OK")
        texts.append(view["notice"].inner_text())
    assert re.findall(r"--\w+|tapa [a-z]+|\w+_\w+|\.tapa-page|asp/", " ".join(texts)) == []


@long
def test_it_runs_on_port_80(browser):
    try:
        server = Server("--port", 80)
    except AssertionError:
        pytest.skip("port 80 is taken, or needs rights")
    with server, viewing(browser, server) as view:
        view.sees("verdict", " solutions")


def test_users_text_stays_text(browser):
    markup = "<img src=x onerror=alert(1)></script></text><b>"
    write("marked.lp", f'%@ title: {markup}\n%@ about: {markup}\n% {markup}\n:- clue(_,_).\nnote("{markup}").\n')
    puzzle = f"title: {markup}\nvariant: marked\n{LOOSE}regions:\n<b> . .\n. . .\n. . .\n"
    with opened(browser, f"{puzzle}---\n{puzzle}") as view:
        for id in ("name", "wording", "details", "chosen"):
            view.sees(id, markup)
        view["layer"].select_option("regions")
        view.sees("overlay", "<b>")
        view.type(3, 3, "a")
        view.press("Files")
        view.sees("work", markup)
        view.sees("entries", markup)
        view.press("Rules")
        view.open_rules("marked.lp")
        view.writes('#include "<img src=x>".\n')
        view["code"].locator(".ace_gutter-cell.ace_error").hover(position={"x": 8, "y": 8})
        view.expect(view.page.locator(".ace_tooltip:visible")).to_contain_text("<img src=x>")
        assert view.page.locator("img, b, body script").count() == 0
