"""The page in a browser: it says of a puzzle what `tapa check` says, and of a rule file what `tapa test` says."""

import re

from serving import LITTLE_MEMORY, opened
from support import LOOSE, UNIQUE, long, tapa

import tapa_asp

EMPTY = ". .\n. .\n"
ONLY_THREE = "3 .\n. .\nanswer:\n3 #\n# #\n"


@long
def test_a_puzzle_that_check_faults_gets_no_tick_in_any_view(browser):
    with opened(browser, ONLY_THREE) as view:
        view.says("One solution")
        view.type(1, 1, "0")
        view.type(2, 2, "#")
        view.says("No solution")
        for name in ("heat", "solution"):
            view["view"].select_option(name)
            view.sees("details", "These clash")
            view.shows(".wrong", 1)
        view.type(1, 1, "1")
        view.sees("verdict", "Solution 1 of 1, but the stored answer does not fit")
        view["view"].select_option("forced")
        view.says("One solution, but the stored answer does not fit")
        view.sees("misfit", "At r1c1")
        view.press("Renew the answer")
        view.says("One solution")
        view.expect(view["misfit"]).to_be_hidden()
        view.press("Undo")
        view["live"].uncheck()
        view.press("Save")
        view.sees("notice", "no longer fits")
        assert tapa("check", "a.tapa").returncode == 1
        view.press("Renew it and save")
        view.expect(view["notice"]).to_have_text("Saved a.tapa.OK")
        assert tapa("check", "a.tapa").returncode == 0

        view["live"].check()
        view.pastes("variant: make-room\nshaded: 1\n. . .\n. . .\n. . .\nregions:\na a a\nb b b\nc c c\n")
        view.sees("verdict", " solutions")
        view["layer"].select_option("regions")
        view.drag((1, 2), (2, 2))
        for name in ("forced", "heat", "solution"):
            view["view"].select_option(name)
            view.says("Not ready to solve")
            view.sees("details", "in two pieces")


@long
def test_entries_keep_their_meaning_under_other_variants_and_sizes(browser):
    with opened(browser, "variant: rope\nrope: r3c1 r3c2 r3c3\n. . . .\n. 13 . .\n1 . . .\n") as view:
        view.type(3, 2, "~")
        view.sees("details", "which is a hole")
        view.shows(".lines", 1)
        view.keys("Control+z")
        view.press("Remove Tapa Rope")
        view.adds("triangular")
        view.has_clues("1,3", "1")
        view.type(1, 3, "12")
        view.press("Remove Triangular Tapa")
        view.says("Not ready to solve")
        view.sees("details", "r1c3")
        view.adds("triangular")
        view.has_clues("12", "1,3", "1")
        view.press("Clear")
        assert view.save().params == {}

        view.pastes(". . .\n. . .\n. . .\nright-edge:\nx x .\n. . .\n. . .\n")
        view["rows"].click()
        view.keys("Control+a 1 5 0")
        view.click(1, 1)
        view.expect(view["rows"]).to_have_value("15")
        view.sees("notice", "1 to 100")
        view["cols"].fill("2")
        view.sees("beyond", "Entries beyond this size: 1")
        view.press("Files", "Save as", "Save without them")
        view.sees("notice", "Saved puzzle.tapa")
        assert tapa_asp.load("puzzle.tapa").layers == {"right_edge": {(1, 1): "x"}}
        view.press("OK", "Set")
        view["cols"].fill("4")
        assert view.save("puzzle.tapa").layers == {"right_edge": {(1, 1): "x", (1, 2): "x"}}


@long
def test_options_keep_the_clue_of_the_twin_and_say_when_they_do_not(browser):
    with opened(browser, ". . . .\n. 1? . .\n. . . .\n. . . .\n") as view:
        view["symmetry"].select_option("rotate")
        view.click(3, 3)
        view.sees("options-title", "r3c3")
        options = view["options"].locator("button")
        view.expect(options.first).to_contain_text(" and 1?")
        view.expect(options.last).to_contain_text("replaces 1?")
        options.first.dblclick()
        assert view.save().clues[2, 2] == "1?"


@long
def test_a_rule_file_is_checked_whole_and_saved_with_what_it_needs(browser):
    with opened(browser, LOOSE) as view:
        view.press("Rules")
        view.page.get_by_role("button", name="Open", exact=True).dblclick()
        view.sees("examples", "✓ Line")
        view["applies"].uncheck()
        view.writes("\n:- blak(1,1).\n")
        view.sees("problems", "Line 2: blak/2 is not defined")
        view.writes(":- black(1,1).\n")
        view["applies"].check()
        view.expect(view["rule-tabs"]).to_be_empty()
        view.open_rules("The template")
        view.names("my-rule-2.lp (not saved)")
        view["shades"].check()
        view.writes(":- whit(3,3).\n")
        view.sees("problems", "Line 1: whit/2 is not defined")
        view.writes(":- black(3,3).\n")
        view.sees("examples", "None yet")
        view.says("Not solved yet")
        view.click(1, 2)
        view.says("Solved")
        view["accept"].dblclick()
        view.sees("examples", "✓ Line 3")
        view.press("Accept")
        view.sees("notice", "has this example already")
        view.press("Save .lp")
        view.sees("question", "not saved: my-rule.lp")
        view.press("Save all of it")
        view.sees("notice", "Saved my-rule-2.lp")
        assert "1 of 1 example passed" in tapa("test", "my-rule-2.lp").stdout

        view["shades"].uncheck()
        view.type(1, 3, "#")
        view.type(2, 2, " ")
        view.type(3, 1, "#")
        view.sees("verdict", " solutions")
        view.shows(".shaded", 1)
        # What is in sight may still be for the edit before, and the page has no shading until the last is solved.
        for _ in range(50):
            view.press("Reject")
            view.page.wait_for_timeout(200)
            if view["dialog"].is_visible():
                break
        view.sees("question", "The shading is unfinished")


@long
def test_compare_starts_from_the_original_and_knows_the_other_variants(browser):
    with opened(browser, f"variant: no-squares, diagonal-neighbors\n{LOOSE}", LITTLE_MEMORY) as view:
        view.press("Rules")
        view.open_rules("No Squares Tapa")
        view.expect(view["compare-with"].locator("option:checked")).to_have_text("No Squares Tapa")
        view["compare-on"].select_option("puzzle")
        view["live"].uncheck()
        view.press("Compare")
        view.sees("conclusion", "The same")
        view.sees("conclusion", "Both sides also have diagonal-neighbors")
        view.writes("big(1..2000000000).\n:- big(N), black(N,N).\n")
        view.press("Compare")
        view.sees("conclusion", "derives atoms without end")
        assert "crash" not in view["conclusion"].inner_text()


@long
def test_messages_have_no_inner_words_and_counts_wrap_between_their_groups(browser):
    with opened(browser, f"variant: balance\n{UNIQUE}") as view:
        view.sees("parameters", "It is a whole or half number from 0 to 5.")
        view.pastes(f"variant: hex, triangular\n{EMPTY}")
        view.sees("details", "which cells a clue looks at")
        assert not re.search(r"\w_\w", view["details"].inner_text())
        view.pastes("variant: like-loop\n3 .\n. .\n")
        view.sees("details", "The loop never passes through a clue.")
        view.pastes(". . . . . . . .\n" * 8)
        view.expect(view["verdict"]).to_have_text(re.compile(r"^[\d,]{17,}.* solutions"))
        assert view["verdict"].locator("wbr").count() == view["verdict"].inner_text().count(",")
