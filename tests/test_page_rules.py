"""The page in Chromium: the rule editor."""

import re
from pathlib import Path

from serving import LITTLE_TIME, Server, opened, viewing
from support import LOOSE, ROOT, long, tapa, write

import tapa_asp

EMPTY = ". .\n. .\n"


def marked_lines(view):
    return view["code"].locator(".ace_gutter-cell:is(.ace_error, .ace_warning)")


@long
def test_a_rule_is_written_tried_and_saved(browser):
    with opened(browser, EMPTY) as view:
        view.press("Rules", "Open")
        view.says("6 solutions")
        view.sees("examples", "✓ Line")
        view.writes("top(C) :- black(1,C).\n:- not top(1).\n:- top(2) top(1).")
        view.sees("problems", "Line 3: syntax error")
        view.expect(marked_lines(view)).to_have_text("3")
        for slip, cause in (("draw_fill((R,C),pink) :- cell(R,C).", "pink"), ("draw_note((R,C),X) :- cell(R,C).", "X")):
            view.writes(f"extend(drawing).\n{slip}\n")
            view.expect(view["problems"]).to_contain_text(re.compile(f"Line 2: .*{cause}"))
            view.expect(marked_lines(view)).to_have_text("2")
        view.writes("top(C) :- black(1,C).\nlow(2,C) :- black(2,C).\n:- not top(1).\n:- top(2).\n:- not low(2,2).")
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
        view.press("Save .lp")
        view.sees("notice", "Saved corner.lp")
        assert "2 of 2 examples passed" in tapa("test", "corner.lp").stdout
        view["shades"].uncheck()
        view["helper"].fill("")
        view.keys("Enter")
        write("corner.lp", ":- black(1,_).\n")
        view.has_rules(":- black(1,_).\n")
        view.says("3 solutions")
        view.writes(":- black(_,_).\n")
        write("corner.lp", "% theirs\n")
        view.sees("notice", "corner.lp has changed on disk")
        view.press("Save .lp", "Cancel")
        view.press("Save .lp", "Save as corner-2.lp")
        view.sees("notice", "Saved corner-2.lp")
        assert [Path(name).read_text() for name in ("corner.lp", "corner-2.lp")] == ["% theirs\n", ":- black(_,_).\n"]
        view.says("No solution")


@long
def test_a_rewrite_is_compared_measured_and_covered(browser):
    write("mine.lp", "% No pair in a row.\n:- black(R,C), black(R,C+1).\n")
    with opened(browser, f"variant: mine\n{EMPTY}") as view:
        view.press("Rules")
        view.open_rules("mine.lp")
        view.writes("% No pair in a column.\n:- black(R,C), black(R+1,C).\n:- black(9,9).\n")
        view.press("Compare")
        view.sees("conclusion", "Different")
        view.sees("findings", "Under the edited file it breaks:No pair in a column. (mine.lp, line 2)")
        view["findings"].locator("li:has(svg)", has_text="Only the saved").get_by_text("Reject").click()
        view.sees("examples", "✓ Line 5")
        view.press("Coverage")
        view.sees("conclusion", "cover 1 of 2 rules")
        view.expect(marked_lines(view)).to_have_text("3")
        view.press("Costly lines")
        view.expect(view["findings"]).to_contain_text(re.compile(r"Line 2: \d ground rules"))
        view.expect(view["code"].locator(".ace_info").first).to_have_text("2")
        view.writes("")
        view.sees("bench-progress", "before the last edit")
        view.expect(view["code"].locator(".ace_info")).to_have_count(0)


@long
def test_the_editor_colours_completes_and_undoes(browser):
    write("mine.lp", "% A note\n")
    with opened(browser, EMPTY) as view:
        view.press("Rules")
        view.open_rules("mine.lp")
        view.keys("Control+End")
        view.page.keyboard.type(":- blac")
        view.expect(view.page.locator(".ace_tooltip:visible")).to_contain_text("The cell is shaded")
        view.keys("Enter 1 Tab _ End .")
        view.has_rules("% A note\n:- black(1,_).")
        view.says("3 solutions")
        colour = "node => getComputedStyle(node).color"
        styles = (".ace_comment", ".ace_support", ".ace_variable", ".ace_keyword", ".ace_numeric")
        assert len({view["code"].locator(style).first.evaluate(colour) for style in styles}) == len(styles)
        view.keys("Enter")
        view.page.keyboard.type("%@ abo")
        view.expect(view.page.locator(".ace_tooltip:visible")).to_contain_text("The rule in a sentence")
        view.keys("Enter")
        view.has_rules("% A note\n:- black(1,_).\n%@ about: ")
        view.reload()
        view["code"].click()
        view.keys("Control+z " * 12)
        view.has_rules("% A note\n")
        view.keys("Control+y " * 12)
        view.has_rules("% A note\n:- black(1,_).\n%@ about: ")
        view.keys("Control+f")
        view.expect(view["code"].locator(".ace_search")).to_be_visible()


@long
def test_a_new_name_and_ctrl_s_make_a_new_file(browser):
    write("old.lp", "% old\n")
    with opened(browser, f"variant: old\n{EMPTY}") as view:
        view.press("Rules")
        view.open_rules("old.lp")
        view.writes(":- black(1,_).\n")
        view["rule-path"].fill("classic")
        view.keys("Control+s")
        view.sees("notice", "cannot name a variant")
        view["rule-path"].fill("new")
        view.keys("Control+s")
        view.sees("notice", "Saved new.lp")
        assert [Path(name).read_text() for name in ("old.lp", "new.lp")] == ["% old\n", ":- black(1,_).\n"]
        view.says("3 solutions")


@long
def test_accept_on_a_draft_gives_a_reason_and_can_be_undone(browser):
    write("mine.lp", "% none\n")
    with opened(browser, "variant: mine\n3 . .\n. . .\n. . .\n. . 2\n") as view:
        view.press("Rules")
        view.open_rules("mine.lp")
        view.sees("verdict", " solutions")
        view.press("Accept")
        view.sees("question", "With its open cells white, this shading is rejected")
        view.press("Cancel")
        view.has_rules("% none\n")
        view.press("Accept", "Add it all the same")
        view.sees("examples", "✕ Line 3")
        view.press("Undo")
        view.has_rules("% none\n")


@long
def test_two_files_of_one_name_are_two_files(browser):
    write("one/rule.lp", ":- black(1,_).\n")
    write("two/rule.lp", "% two\n")
    write("one/a.tapa", f"variant: rule\n{EMPTY}")
    with Server() as server, viewing(browser, server) as view:
        view.press("Files", "one/a.tapa", "Rules")
        view.says("3 solutions")
        view.open_rules("one/rule.lp")
        view.expect(view["applies"]).to_be_checked()
        view["rule-source"].select_option(label="two/rule.lp")
        view.press("Open")
        view.sees("reach", "cannot use this file")
        view.writes(":- black(_,_).\n")
        view.press("Save .lp")
        view.sees("notice", "Saved two/rule.lp")
        view.says("3 solutions")
        view.press("one/rule.lp")
        view.has_rules(":- black(1,_).\n")
    assert [Path(name, "rule.lp").read_text() for name in ("one", "two")] == [":- black(1,_).\n", ":- black(_,_).\n"]


@long
def test_the_grid_follows_unsaved_edits_of_an_included_file(browser):
    write("outer.lp", '#include "parts/inner.lp".\n')
    write("parts/inner.lp", ":- black(1,_).\n")
    with opened(browser, f"variant: outer\n{EMPTY}") as view:
        view.says("3 solutions")
        view.press("Rules")
        view.open_rules("parts/inner.lp")
        view.writes(":- black(R,C), R + C < 4.\n")
        view.says("One solution")
        view.writes("\n:- black(.\n")
        view.sees("problems", "Line 2: syntax error")
        view.sees("details", "parts/inner.lp, line 2")
        view.open_rules("outer.lp")
        view["problems"].get_by_text("parts/inner.lp, line 2").click()
        view.expect(view["rule-path"]).to_have_value("parts/inner.lp")
        view.press("Close", "Discard them")
        view.says("3 solutions")


@long
def test_a_built_in_variant_is_edited_as_a_copy(browser):
    before = (ROOT / "asp" / "variants" / "no-squares.lp").read_text()
    with opened(browser, f"variant: no-squares\n{LOOSE}") as view:
        view.says(verdict := f"{tapa_asp.count(tapa_asp.load('a.tapa')).count} solutions")
        view.press("Rules")
        view.open_rules("No Squares Tapa")
        view.sees("examples", "✓ Line")
        view.says(verdict)
        view.writes("")
        view.says("57 solutions")
        view.press("Set", "Save", "Save all of it")
        view.sees("notice", "Saved a.tapa")
    assert tapa_asp.load("a.tapa").variants == ("my-no-squares",)
    assert (ROOT / "asp" / "variants" / "no-squares.lp").read_text() == before


@long
def test_a_rule_that_grounds_for_ever_ends_with_a_message(browser):
    write("endless.lp", "n(0). n(X+1) :- n(X).\n")
    with opened(browser, f"variant: endless\n{LOOSE}", LITTLE_TIME) as view:
        view.sees("progress", "grounding")
        view.says("Cannot go on")
        view.sees("details", "press Costly lines under Rules")
        write("endless.lp", "n(0).\n")
        view.says("57 solutions")
