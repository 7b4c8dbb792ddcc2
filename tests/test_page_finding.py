"""The page in a browser: work is where its user looks for it, or the page says where it is."""

import random
from pathlib import Path

from serving import Server, opened, viewing
from support import LOOSE, UNIQUE, long, write

import tapa_asp

EMPTY = ". .\n. .\n"
NO_TOP_ROW = ":- black(1,_).\n"
BOOK = f"title: One\n{UNIQUE}---\ntitle: Two\n{LOOSE}"
LINK = tapa_asp.convert(tapa_asp.parse("1 . .\n. . 2\n"), "puzzlink").strip()


def kept(view, label):
    return view["work"].locator("li", has_text=label).locator("button").first


@long
def test_puzzles_bring_their_unsaved_rules_along_under_any_name(browser):
    write("sub/a.tapa", EMPTY)
    with Server() as server, viewing(browser, server) as view:
        view.press("Files", "sub/a.tapa")
        view.names("sub/a.tapa")
        view.press("Rules", "Open")
        view.names_rules("first")
        view.names("sub/first.lp (not saved)")
        view.writes(NO_TOP_ROW)
        view.says("3 solutions")
        view.names_rules("second")
        view.names("sub/second.lp (not saved)")
        view.press("Set", "Undo")
        view.says("12 solutions")
        view.press("Redo")
        view.says("3 solutions")
        view.press("Save", "Save the puzzle only")
        view.sees("notice", "Saved")
        view.type(2, 1, "1")
        view.press("Files", "New")
        view.names("Untitled (not saved)")
        view.press("Rules", "Close", "Keep them for later", "Files", "sub/a.tapa")
        view.says("One solution")
        view.press("New")
        view.names("Untitled (not saved)")
        view.press("Rules")
        view.has_rules(NO_TOP_ROW)
        view.names_rules("sub/third")
        view.names("sub/third.lp (not saved)")
        view.press("Close", "Keep them for later", "Files")
        kept(view, "from sub/a.tapa").click()
        view.says("One solution")
        view.press("Set")
        view.sees("chosen", "third")


@long
def test_a_file_that_changed_on_disk_opens_with_its_work_and_is_not_doubled(browser):
    write("b.tapa", EMPTY)
    with opened(browser, BOOK) as view:
        view.type(1, 2, "2")
        view.press("Files", "b.tapa")
        view.names("b.tapa")
        write("a.tapa", BOOK.replace("113", "112"))
        view.press("a.tapa")
        view.has_clues("?", "2", "3", "113", "1?")
        view.sees("notice", "has changed on disk, and you have edits too")
        write("a.tapa", BOOK.replace("113", "111").replace("One", "Uno"))
        view.sees("entries", "Uno")
        view.press("b.tapa")
        view.names("b.tapa")
        view.press("a.tapa")
        view.has_clues("?", "3", "111", "1?")
        view.press("Open that", "Save")
        view.sees("question", "It may now be puzzle 1, Uno")
        view.press("Replace that puzzle")
        view.sees("notice", "Saved")
        assert [puzzle.title for puzzle in tapa_asp.load_all("a.tapa")] == ["One", "Two"]

        write("c.tapa", f"variant: late\n{EMPTY}")
        view.sees("files", "c.tapa")
        view.press("Rules")
        view.sees("rule-source", "The template")
        write("late.lp", NO_TOP_ROW)
        view.sees("rule-source", "late.lp")


@long
def test_pasted_links_are_kept_once_worked_on_and_never_hide_the_book(browser):
    with opened(browser, BOOK) as view:
        view.pastes(tapa_asp.convert(tapa_asp.parse(LOOSE), "puzzlink"))
        view.pastes(f"Try this one: {LINK} (it is easy)")
        view.has_clues("1", "2")
        view.type(1, 2, "#")
        view.press("Files")
        view.expect(view["work"].locator("li")).to_have_count(1)
        view.sees("work", "starts with 1 in r1c1")
    with Server("a.tapa") as server, viewing(browser, server) as view:
        view.sees("name", "One · a.tapa")
        view.press("Open that")
        view.has_clues("1", "2")


@long
def test_a_discard_takes_nothing_from_another_tab_nor_what_redo_holds(browser):
    with opened(browser, EMPTY) as view:
        view.press("Rules")
        view.open_rules("The template")
        view.writes(NO_TOP_ROW)
        view.keys("Control+z " * 3)
        view.press("Close")
        view.sees("question", "has edits")
        view.press("Cancel")
        view.keys("Control+y " * 3)
        view.is_kept()
        second = view.another_tab()
        second.has_rules(NO_TOP_ROW)
        view.press("Close", "Discard them")
        second.sees("notice", "Another tab has discarded")
        second.reload()
        second.has_rules(NO_TOP_ROW)

        # This time the tab is reloaded before it has heard of the discard.
        second.page.route("**/ask/look", lambda route: route.abort())
        second.type(1, 1, "1")
        second.is_kept()
        view.has_clues("1")
        view.press("Files")
        view["work"].get_by_label("Discard Untitled").click()
        view.press("Discard it")
        view.sees("notice", "Discarded")
        second.reload()
        second.has_clues("1")
        second.sees("notice", "Another tab has discarded")


@long
def test_a_long_history_comes_along_to_another_port(browser):
    words = random.Random(0).choices(["{}", "[]", "()", "<>"], k=200_000)
    text = "% " + "\n% ".join("".join(words[start : start + 40]) for start in range(0, len(words), 40))
    write("mine.lp", "% mine\n")
    with opened(browser, EMPTY) as view:
        view["live"].uncheck()
        view.press("Rules")
        view.open_rules("mine.lp")
        view.is_kept()
        view.server.stop()
        view.page.evaluate("text => ace.edit('code').setValue(text)", text)
        view.press("Undo")
        view.has_rules("% mine\n")
        with Server("a.tapa") as other:
            view.move(other)
            view.press("Redo")
            view.has_rules(text)
    assert Path("mine.lp").read_text() == "% mine\n"
