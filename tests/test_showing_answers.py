"""A reader can tell shading, clues and marks apart, and sees all of an answer."""

import pytest
from playing import data_of
from support import UNIQUE, tapa, write

import tapa_asp
from tapa_asp.model.shapes import Illustration, Shape
from tapa_asp.present.figure import Figure
from tapa_asp.present.terminal import draw

WHITE = ((1, 2),)
SHADED = ((1, 3),)


@pytest.mark.parametrize(
    ("style", "shapes", "expected"),
    [
        ("plain", [Shape("fill", SHADED, "green"), Shape("circle", SHADED, "white")], "0  .  #○"),
        ("blocks", [Shape("fill", SHADED, "green"), Shape("circle", SHADED, "white")], "0 . ○█"),
        ("blocks", [Shape("text", SHADED, "12")], "0  .  12█"),
        ("plain", [Shape("text", WHITE, "3"), Shape("text", SHADED, "3")], "0  =3 #3"),
        ("plain", [Shape("circle", WHITE, "green"), Shape("text", WHITE, "3")], "0  ○3 #"),
        ("plain", [Shape("clue", WHITE, "3")], "0 3 #"),
    ],
)
def test_a_terminal_keeps_shading_and_texts_apart_from_clues(style, shapes, expected):
    shading = {(1, 1): False, (1, 2): False, (1, 3): True}
    assert draw(Figure(tapa_asp.parse("0 . ."), shading, illustration=Illustration(shapes)), style) == expected


UNDRAWN = """%@ answer: lamp/2
%@ answer: tent/3
%@ answer: link/4
%@ answer: windy/0
lamp(1,1). tent(2,1,3). tent(2,3,1). link(1,2,1,3). windy.
"""


@pytest.mark.parametrize(
    ("drawing", "lamp"), [("", "#lamp"), ("extend(drawing). draw_text((R,C),x) :- lamp(R,C).", "#x")]
)
def test_marks_that_no_rule_draws_are_shown(drawing, lamp):
    shown = tapa("solve", "-", "--rules", write("a.lp", UNDRAWN + drawing), stdin="# # #\n+ + 2").stdout
    assert lamp in shown.split() and "○3" in shown.split()
    assert "#─" in shown
    assert "\ntent(2,3,1), windy\n" in shown


def test_a_contest_file_has_the_arrows_and_the_rule_of_a_key_but_not_its_value():
    puzzle = tapa_asp.parse("key: r1,r2,r3,c1,c2\n" + UNIQUE)
    content = tapa_asp.play(puzzle, solutions=False)
    (playable,) = data_of(content)["puzzles"]
    assert 'class="arrows"' in playable["picture"]
    assert b"Write a key for each line with an arrow" in content
    assert tapa_asp.check(puzzle).key not in content.decode() + str(playable)
