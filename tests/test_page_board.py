"""The page in Chromium: exact input on the board, verdicts on a shading by hand, and small screens."""

import pytest
from serving import PHONE, TABLET, opened
from support import UNIQUE, long, write

import tapa_asp

pytestmark = long

EMPTY = ". . . .\n" * 4


def test_a_slipping_tap_shades_one_cell_and_a_pinch_none(browser):
    with opened(browser, EMPTY, **TABLET) as view:
        view.press("Solve")
        view.says("Not solved yet")
        x, y = view.point(2, 2.5)
        box = view["stage-help"].bounding_box()
        beside = (box["x"] + 20, box["y"] + 5)
        view.touch([(x, y)], [(x, y), beside], [(x + 60, y), beside], [(x + 90, y), beside])
        view.touch([beside], [beside, (x, y)], [beside, (x + 60, y)], [beside, (x + 90, y)])
        view.expect(view["undo"]).to_be_disabled()
        view.page.mouse.move(x - 2, y)
        view.page.mouse.down()
        view.page.mouse.move(x + 2, y)
        view.page.mouse.up()
        x, y = view.point(3.5, 4)
        view.touch([(x, y - 2)], [(x, y + 2)])
        view.press("Store as the answer")
        assert view.save().answer == {(2, 2): True, (3, 4): True}


@pytest.mark.parametrize("device", [PHONE, TABLET], ids=["phone", "tablet"])
def test_the_grid_the_verdict_and_the_hint_are_in_sight_together(browser, device):
    with opened(browser, "title: The first of the round\n" + UNIQUE, **device) as view:
        view.says("One solution")
        for part in ("board", "verdict", "name"):
            view.expect(view[part]).to_be_in_viewport(ratio=0.99)
        assert view["name"].evaluate("name => name.scrollWidth <= name.clientWidth || name.clientWidth > 150")
        view.press("Solve", "Hint")
        for part in ("board", "hint", "explanation"):
            view.expect(view[part]).to_be_in_viewport(ratio=0.99)
        view.expect(view["board"]).to_have_css("-webkit-tap-highlight-color", "rgba(0, 0, 0, 0)")
        assert view.page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, device["viewport"]["width"]]


def test_a_dragged_given_passes_over_a_clue_and_an_edge_takes_one_sign(browser):
    with opened(browser, "# . 2 .\n. . . .\n") as view:
        view.drag((1, 1), (1, 4))
        view["layer"].select_option("right_edge")
        view.type(2, 1.5, "x=")
        view["layer"].select_option("regions")
        view.type(2, 1, "ab")
        saved = view.save()
        assert saved.grid[0] == "# # 2 #"
        assert saved.layers == {"right_edge": {(2, 1): "="}, "regions": {(2, 1): "ab"}}


def test_a_click_on_either_half_of_a_sign_between_two_lines_takes_that_sign(browser):
    with opened(browser, "variant: outside\nleft: < > . .\ntop: . . = .\n" + EMPTY) as view:
        view.shows("#picture .text", 3)
        for cell, sign in (((1.7, 0), "<"), ((2.3, 0), ">"), ((2.7, 0), ">"), ((0, 3.7), "="), ((4, 0), "empty")):
            view.click(*cell)
            view.sees("position", f": {sign}")


def test_a_wall_without_its_letters_is_not_solved_and_a_hint_leaves_solved_alone(browser):
    write("letters.lp", "%@ answer: letter/3\n1 { letter(R,C,(a;b)) } 1 :- black(R,C).\n:- letter(_,_,a).\n")
    with opened(browser, "variant: letters\n1 .\n") as view:
        view.press("Solve")
        view.click(1, 2)
        view.press("Check as finished")
        view.says("The wall is right; the letters are missing")
        view.press("Store as the answer", "Set")
        view.sees("remarks", "no letter marks")
        view.press("Solve")
        view.says("Not solved yet")
        view.press("b")
        view.says("Solved")
        for button in ("Check as finished", "Hint"):
            with view.page.expect_request(lambda sent: sent.url.endswith(("faults", "hint"))):
                view.press(button)
            view.expect(view["outcome"]).to_have_attribute("aria-busy", "false")
            view.says("Solved")
        view.expect(view["explanation"]).to_be_hidden()


def test_a_link_to_solve_brings_the_shading_that_it_shows_and_not_its_answer_check(browser):
    puzzle = tapa_asp.parse(UNIQUE)
    with_check = tapa_asp.convert(puzzle, "penpa", solution=tapa_asp.solve(puzzle).solutions[0])
    with opened(browser, UNIQUE) as view:
        view.press("Solve")
        view.drag((1, 2), (1, 4))
        view.says("Not solved yet")
        view.press("Files")
        view["with-shading"].select_option("own")
        view.press("Penpa+")
        view.expect(view["copied"]).to_be_visible()
        for link, shadings in ((with_check, 0), (view["copied"].input_value(), 1)):
            view.press("Files")
            view["pasted"].fill(link)
            view.press("Solve it")
            view.expect(view["restart"]).to_be_visible()
            view.says("Not solved yet")
            view.shows("#picture .shaded", shadings)
