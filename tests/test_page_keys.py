"""The page in a browser: the keys and Undo act on the document that the header names, wherever the focus is."""

from serving import opened
from support import UNCOUNTABLE, long, write

BLANK = ". . . .\n" * 4


@long
def test_the_keys_reach_the_grid_from_any_control(browser):
    with opened(browser, BLANK) as view:
        view["variant-search"].fill("no squares")
        view.sees("variant", "No Squares")
        view.keys("Enter")
        view.sees("chosen", "No Squares")
        view.keys("Control+z")
        view.expect(view["chosen"]).to_be_empty()
        view["rows"].click()
        view.keys("ArrowUp")
        view.expect(view["rows"]).to_have_value("5")
        view.keys("Control+z")
        view.expect(view["rows"]).to_have_value("4")

        view.press("Finish this draft")
        view.sees("notice", "Finished")
        view.keys("Space ArrowRight Space 7")
        view.sees("position", "r1c2: 7")
        view["clear"].press("Enter")
        view.keys("3")
        view.has_clues("3")
        view["layer"].focus()
        view["layer"].select_option("regions")
        view.keys("c")
        view.sees("position", "r1c2: c")


@long
def test_beside_the_editor_the_header_names_what_undo_acts_on(browser):
    write("mine.lp", "% mine\n")
    with opened(browser, f"variant: mine\n{UNCOUNTABLE}") as view:
        view.press("Rules")
        view.open_rules("mine.lp")
        view.keys("Control+End")
        view.page.keyboard.type("% more")
        view.reload()
        view.names("mine.lp (not saved)")
        view.expect(view["stop"]).to_be_visible()
        view.keys("Escape")
        view.sees("progress", "Stopped")
        view["live"].uncheck()
        view.keys("Control+z " * 6)
        view.has_rules("% mine\n")
        view.type(1, 1, "1")
        view.names("a.tapa (not saved)")
        view.keys("Control+z")
        view.names("a.tapa")

        view.writes(":- (R,C).")
        view.keys("Home ArrowRight ArrowRight ArrowRight")
        view.page.keyboard.type("blac")
        view.expect(view.page.locator(".ace_tooltip:visible")).to_contain_text("The cell is shaded")
        view.keys("Enter")
        view.has_rules(":- black(R,C).")
        view.keys("End Enter")
        view.page.keyboard.type(":- whit")
        view.expect(view.page.locator(".ace_tooltip:visible")).to_contain_text("is not shaded")
        view.keys("Enter r")
        view.expect(view.page.locator(".ace_autocomplete")).to_be_visible()
        view.keys("Tab C")
        view.has_rules(":- black(R,C).\n:- white(r,C)")

        view.writes("")
        view.page.keyboard.type("extend(dr")
        view.expect(view.page.locator(".ace_autocomplete")).to_be_visible()
        view.page.keyboard.type("awing).\n")
        view.has_rules("extend(drawing).\n")
