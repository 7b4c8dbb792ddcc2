import re
import struct
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import BROKEN, LOOSE, UNIQUE, tapa, write

import tapa_asp

HOSTILE = '<script>alert("x")</script> & \x1b'


def of_class(svg, name):
    return [element for element in ElementTree.fromstring(svg).iter() if element.get("class") == name]


def test_clues_are_laid_out_as_in_print():
    def spots(clue):
        (group,) = of_class(tapa_asp.draw(tapa_asp.parse(f"({clue})")), "clue")
        return [tuple(map(float, re.findall(r"[\d.]+", item.get("transform"))[:3])) for item in group]

    (one,), (upper, lower), (left, right, below), (top, west, east, bottom) = map(spots, ("1", "11", "111", "1111"))
    assert one[:2] == (20, 20) and one[2] > upper[2] > left[2] > top[2]
    assert upper[0] < lower[0] and upper[1] < lower[1]
    assert left[1] == right[1] < below[1] and left[0] < below[0] < right[0]
    assert top[0] == bottom[0] and west[1] == east[1]


def test_shading_givens_and_pivot():
    puzzle = tapa_asp.parse("variant: balance\npivot: 1.5\n# . .\n. + .")
    assert of_class(puzzle._repr_svg_(), "text")[0][0].get("transform").startswith("translate(60.0 100.0)")
    assert of_class(puzzle._repr_svg_(), "parameters")[0].text == "pivot: 1.5"
    assert of_class(puzzle._repr_svg_(), "given")[0].get("d").count("M") == 1
    (solution,) = tapa_asp.solve(tapa_asp.parse(UNIQUE)).solutions
    assert of_class(solution._repr_svg_(), "shaded")[0].get("d").count("M") == len(solution.shaded)


def test_cells_that_differ_are_marked():
    result = tapa_asp.solve(tapa_asp.parse(LOOSE))
    first, second = (solution.shaded for solution in result.solutions)
    assert len(of_class(tapa_asp.draw(result), "differs")) == 2 * len(first ^ second)


def test_a_title_stays_text():
    puzzle = tapa_asp.parse(f"title: {HOSTILE}\nauthor: {HOSTILE}\n{UNIQUE}")
    assert "<script>" in ElementTree.fromstring(tapa_asp.draw(puzzle)).findtext("{*}title")
    assert b"<script" not in tapa_asp.draw(puzzle, "html") + tapa_asp.draw(puzzle)


def test_a_png_shows_its_clues_without_any_font():
    blank, clued = (tapa_asp.draw(tapa_asp.parse(text), "png") for text in (". .", "1 ."))
    assert struct.unpack(">II", clued[16:24]) == (312, 192)
    assert b"<text" not in tapa_asp.draw(tapa_asp.parse("1 ."))
    assert blank != clued


@pytest.mark.parametrize(
    ("command", "pictures"),
    [("solve --limit 5 loose.tapa", 5), ("convert .", 3), ("check .", 5), ("generate --size 4x4 --count 2", 2)],
)
def test_one_self_contained_page(command, pictures):
    for name, text in {"unique": UNIQUE, "loose": LOOSE, "broken": BROKEN}.items():
        write(f"{name}.tapa", text)
    tapa(*command.split(), "-o", "page.html")
    page = Path("page.html").read_text()
    assert page.count("<svg") == pictures
    assert not re.search("src=|href=|url\\(|@import", page)


def case_count(steps):
    return sum(1 + case_count(case.steps) for step in steps for case in step.cases)


def test_hints_have_a_picture_for_each_step_and_case():
    hints = tapa_asp.hint(tapa_asp.parse(UNIQUE), whole_path=True)
    assert tapa_asp.draw(hints, "html").count(b"<svg") == len(hints.steps) + case_count(hints.steps) > 1


@pytest.mark.parametrize("command", ["solve a.tapa", "check a.tapa", "hint a.tapa", "convert a.tapa", "generate"])
def test_the_name_of_the_output_picks_the_format(command):
    write("a.tapa", UNIQUE)
    assert tapa(*command.split(), "-o", "x.PNG").returncode == 0
    assert Path("x.PNG").read_bytes().startswith(b"\x89PNG")
