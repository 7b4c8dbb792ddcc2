"""The page in Chromium: work outlives tabs, servers and releases."""

import shutil
from pathlib import Path

from serving import Server, opened, viewing
from support import LOOSE, ROOT, long, write

VERSION_1 = ROOT / "tests" / "data" / "page-1"


@long
def test_work_and_its_history_outlive_a_reload_a_second_tab_and_a_restart(browser):
    with opened(browser, LOOSE) as view:
        second = view.another_tab()
        view.press("Rules")
        view.open_rules("The template")
        view.writes("% mine\n")
        view.type(1, 1, "1")
        view.reload()
        view.has_clues("1", "?")
        view.type(3, 3, "2")
        view.is_kept()
        second.click(1, 2)
        second.has_clues("1", "?", "2")
        second.is_kept()
        view.server.stop()
        view.sees("offline", "All your work so far is in the folder")
    with Server("a.tapa") as server, viewing(browser, server) as view:
        view.has_clues("1", "?", "2")
        view.press("Undo")
        view.has_clues("1", "?")
        view.press("Files")
        view["work"].get_by_text("my-rule.lp, not saved").click()
        view.has_rules("% mine\n")
        view.sees("verdict", " solutions")
    assert Path("a.tapa").read_text() == LOOSE


@long
def test_two_tabs_that_edit_at_once_both_keep_their_work(browser):
    with opened(browser, LOOSE) as view:
        second = view.another_tab()
        second.page.route("**/ask/*", lambda route: route.abort())
        view.type(1, 1, "1")
        view.is_kept()
        second.type(3, 3, "2")
        second.page.unroute_all()
        second.sees("notice", "Both versions are kept")
        second.sees("name", "a copy")
        second.reload()
        second.has_clues("?", "2")
        view.has_clues("1", "?")
        view.save()
        second.press("Save")
        second.sees("question", "This puzzle has changed in a.tapa")
        second.press("Cancel")
        view.press("Files")
        view["work"].get_by_label("Discard").click()
        view.press("Discard it")
        view.expect(view["kept"]).to_be_hidden()


@long
def test_edits_while_the_server_is_down_get_a_true_warning_and_come_along(browser):
    with opened(browser, LOOSE) as view:
        corner = view.point(1, 1)
        view.server.stop()
        view.type(1, 1, "1")
        view.sees("offline", "Your latest edits are only in this browser, at this port")
        assert view.point(1, 1) == corner
        view["address"].fill("http://example.test/x/")
        view.press("Go on there")
        view.sees("notice", "Expected the whole address")
        with Server("a.tapa") as other:
            view.move(other)
            view.has_clues("1", "?")
        view.type(3, 3, "2")
        view.sees("offline", "only in this browser")
        with Server("a.tapa", "--port", other.url.port) as again:
            view.visit(again)
            view.has_clues("1", "?", "2")
            view.page.wait_for_function("() => !localStorage.length")


@long
def test_a_folder_that_cannot_keep_work_says_so_and_the_browser_keeps_it(browser):
    write(".tapa-page", "in the way")
    with opened(browser, LOOSE) as view:
        view.type(1, 1, "1")
        view.sees("offline", "The folder cannot keep your work")
        view.reload()
        view.has_clues("1", "?")
        Path(".tapa-page").unlink()
        view.expect(view["offline"]).to_be_hidden()


@long
def test_the_kept_work_of_version_1_opens_whole(browser):
    shutil.copy(VERSION_1 / "round.tapa", ".")
    shutil.copytree(VERSION_1 / "hidden", ".tapa-page")
    with Server("round.tapa") as server, viewing(browser, server) as view:
        view.says("Heat map")
        view.has_rules("% not saved\n:- black(3,1).\n")
        view.press("Solve")
        view.keys("ArrowLeft ArrowRight")
        view.sees("position", "r3c3: empty, white")
        view.press("Store as the answer", "Save", "Save all of it")
        view.sees("notice", "Saved round.tapa")
    one, two = Path("round.tapa").read_text("utf-8").split("---")
    assert one == (VERSION_1 / "round.tapa").read_text().split("---")[0]
    wanted = "title: Two author: Настя variant: my-rule 1 . . . ? . . . . regions: . . . . . . a a a"
    assert two.split() == f"{wanted} answer: 1 # . . ? . . . +".split()


@long
def test_damaged_work_is_set_aside_with_a_notice(browser):
    write(".tapa-page/7c06a796368b74517125.json", '{"puzzle": {"rows": 3')
    with opened(browser, LOOSE) as view:
        view.sees("notice", "damaged")
        view.press("OK")
        view.type(1, 1, "1")
        view.is_kept()
    (document,) = Path(".tapa-page/documents").iterdir()
    document.write_text(damaged := document.read_text().replace('"grid"', '"grit"'))
    for path in Path(".tapa-page/views").iterdir():
        path.write_text('{"tab": 7, "cursor": [null], "rules": {}, "view": "heat"}')
    with Server("a.tapa") as server, viewing(browser, server) as view:
        view.sees("notice", "set aside as .tapa-page/damaged/")
        view.says("Heat map")
    assert {path.read_text() for path in Path(".tapa-page/damaged").iterdir()} == {damaged, '{"puzzle": {"rows": 3'}
