"""What rule files draw, in pictures and in the terminal."""

from xml.etree import ElementTree

import pytest
from support import ROOT, error_of, long, tapa, write

import tapa_asp

ALL_SHAPES = """extend(drawing).
draw_fill((1,1),yellow).  draw_circle((1,2),white).  draw_border((1,2),(1,3)).  draw_text(outside(left,2),"<b>").
draw_line((R,C),(R,C+1)) :- black(R,C), black(R,C+1).
draw_arrow(outside(top,3),(1,3)) :- white(1,3).
"""


def drawn(subject, name):
    return [
        element for element in ElementTree.fromstring(tapa_asp.draw(subject)).iter() if element.get("class") == name
    ]


def bundled(name):
    return tapa_asp.load(ROOT / "puzzles" / f"{name}.tapa")


def test_the_puzzle_shows_what_holds_however_it_is_solved():
    puzzle = tapa_asp.parse(". . .\n. . .", rules=write("a.lp", ALL_SHAPES))
    counts = {name: len(drawn(puzzle, name)) for name in ("fill", "circle", "text", "lines", "arrows")}
    assert counts == {"fill": 1, "circle": 1, "text": 1, "lines": 0, "arrows": 0}
    assert "M80 0L80 40" in drawn(puzzle, "frame")[0].get("d")
    assert drawn(puzzle, "text")[0][0].text == "<b>"


def test_a_solution_shows_what_follows_from_it():
    text = "+ + +\n# # #"
    (solution,) = tapa_asp.solve(tapa_asp.parse(text, rules=write("a.lp", ALL_SHAPES))).solutions
    assert drawn(solution, "lines")[0].get("d") == "M20 60L60 60M60 60L100 60"
    assert len(drawn(solution, "arrows")) == 1
    shown = tapa("solve", "-", "--rules", "a.lp", stdin=text).stdout
    assert all(part in shown for part in ("↓", "○", " | ", "<b>", "#───#───#"))


def test_pieces_that_are_no_part_of_the_answer_are_drawn_as_the_rules_cut_them():
    rule = """{ domino(R,C) } :- black(R,C), black(R,C+1).
    :- black(R,C), #count { 0 : domino(R,C); 1 : domino(R,C-1) } != 1.
    extend(drawing). draw_fill((R,(C;C+1)),C) :- domino(R,C)."""
    (solution,) = tapa_asp.solve(tapa_asp.parse("# # # #", rules=write("a.lp", rule))).solutions
    first, second, third, fourth = (fill.get("fill") for fill in drawn(solution, "fill"))
    assert first == second != third == fourth


def test_a_loop_is_a_line_and_no_shading():
    (solution,) = tapa_asp.solve(bundled("like-loop/6x6")).solutions
    assert drawn(solution, "lines")[0].get("d").count("M") == len(solution.marks) == len(drawn(solution, "fill"))
    assert "#" not in tapa("solve", ROOT / "puzzles" / "like-loop" / "6x6.tapa").stdout
    assert drawn(solution.puzzle, "lines") == []


def test_hexagons_holes_and_outside_clues():
    assert drawn(tapa_asp.parse("variant: hex\n. ~"), "frame")[0].get("d").count("M") == 6
    assert len(drawn(bundled("holes/8x8"), "holes")) == 1
    (clue,) = drawn(tapa_asp.parse("variant: skyscrapers\nleft: . 2\n. .\n. ."), "text")
    assert clue[0].get("transform").startswith("translate(-20.0 60.0)")
    assert "\n.   .\n  #   .\n" in tapa("solve", "-", stdin="variant: hex\n+ +\n# +").stdout


def test_a_file_may_draw_a_layer_its_own_way():
    text = ". .\nstones:\n1 ."
    rule = ":- layer(stones,R,C,1), black(R,C)."
    assert b">1</text>" in tapa_asp.draw(tapa_asp.parse(text, rules=write("a.lp", rule)))
    own = f"{rule} extend(drawing). drawn(stones). draw_circle((R,C),black) :- layer(stones,R,C,1)."
    assert b"</text>" not in tapa_asp.draw(tapa_asp.parse(text, rules=write("b.lp", own)))


def test_parameters_are_printed_but_a_name_draws_nothing():
    puzzle = tapa_asp.parse("unused: 1\n. .", rules=write("a.lp", "%@ param: pivot, default 1\n:- param(pivot,2)."))
    assert ([line.text for line in drawn(puzzle, "parameters")], drawn(puzzle, "text")) == (["pivot: 1"], [])


@pytest.mark.parametrize(
    ("shape", "part"),
    [
        ("draw_fill((1,1),pink)", "no colour"),
        ("draw_text(top,1)", "no point"),
        ("draw_text((1,9999),1)", "off the grid"),
    ],
)
def test_a_shape_that_cannot_be_drawn_is_named(shape, part):
    message = error_of(tapa_asp.draw, tapa_asp.parse(". .", rules=write("a.lp", f"extend(drawing).\n{shape}.")))
    assert "a.lp:2:1: " in message and part in message


@long
def test_a_drawing_that_grounds_for_ever_is_stopped():
    rule = write("a.lp", "extend(drawing). n(0). n(X+1) :- n(X). draw_text((1,1),X) :- n(X).")
    for command in ("solve", "check", "convert"):
        assert tapa(command, "-", "--rules", rule, "--timeout", "0.2", "-o", "a.svg", stdin=". .").returncode == 3
