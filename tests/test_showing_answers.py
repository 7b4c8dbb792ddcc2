"""A reader can tell shading, clues and marks apart, and sees all of an answer."""

import pytest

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
