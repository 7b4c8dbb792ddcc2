"""Triangles, ropes, merged cells, several grids and long clues, in pictures, the terminal and booklets."""

import re
from itertools import pairwise
from math import dist
from xml.etree import ElementTree

import pytest
from support import ROOT, long, run_here, write

import tapa_asp
from tapa_asp.booklet.entries import Entry
from tapa_asp.booklet.layout import Style, book_data
from tapa_asp.booklet.lessons import Lesson, lessons
from tapa_asp.booklet.printing import printed
from tapa_asp.model.board import Board
from tapa_asp.model.clues import Alphabet
from tapa_asp.model.forms import Form
from tapa_asp.model.graphs import reached
from tapa_asp.model.puzzle import Solution
from tapa_asp.model.tilings import TRIANGLES
from tapa_asp.present import sentences, terminal
from tapa_asp.present.figure import Figure
from tapa_asp.present.glyphs import advance
from tapa_asp.present.lettering import clue_signs
from tapa_asp.present.pictures import board_svg
from tapa_asp.present.plane import Plane
from tapa_asp.present.sketch import Sketch
from tapa_asp.running.illustrations import Illustrations
from tapa_asp.running.outcome import Outcome
from tapa_asp.running.tasks import Solve

WORDS = Alphabet(form=Form.declared("list of word of A-Z or number or number and letter of LITS"))
CROSSING = "variant: rope\nrope: r2c1 r2c2 r2c3\nrope: r1c2 r2c2 r3c2\nrope: r1c4 r2c4 r3c4\n. 1 . 1\n1 . . .\n. . . ."


def figure(text, **options):
    return Figure(tapa_asp.parse(text, **options)).illustrated(Illustrations())


def lines(text, style="plain"):
    return terminal.draw(figure(text), style).split("\n")


def box(sign):
    across = advance(sign.text) * sign.height * sign.squeeze / 2 - 0.2
    return sign.x - across, sign.y - sign.height / 2, sign.x + across, sign.y + sign.height / 2


@pytest.mark.parametrize(
    ("clue", "alphabet"),
    [
        *((clue, WORDS) for clue in ("1,10", "DR,OR", "1S,2I,2L", "VIII", "ABCDABCD", "A,B,CD,EF", "1I,1L,2S,2T,2T")),
        *((clue, Alphabet(has_two_lists=True)) for clue in ("3|25", "1111|113")),
    ],
)
def test_a_long_clue_stays_in_its_cell_and_its_symbols_stay_apart(clue, alphabet):
    signs = clue_signs(clue, alphabet, (0, 0))
    assert "".join(sign.text for sign in signs).replace("-", "") == clue.replace(",", "")
    assert all(sign.path and sign.height >= 7 for sign in signs)
    assert max(abs(side) for sign in signs for side in box(sign)) < 19
    for (_, _, right, bottom), (left, top, _, _) in pairwise(map(box, signs)):
        assert right <= left or bottom <= top


def test_twelve_does_not_look_like_one_and_two():
    one, two = clue_signs("12", WORDS, (0, 0))
    upper, lower = clue_signs("1,2", WORDS, (0, 0))
    assert one.y == two.y and upper.y < lower.y


def test_a_clue_stands_in_the_centre_of_its_triangle():
    plane = Plane(Board(1, 2, tiling=TRIANGLES))
    sketch = Sketch(figure("variant: triangular\n1 2"))
    for col, clue in enumerate(sketch.clues, 1):
        reaches = [dist((clue.items[0].x, clue.items[0].y), corner) for corner in plane.corners((1, col))]
        assert max(reaches) - min(reaches) < 0.2
    assert len(sketch.clues) == 2


def test_the_terminal_shows_which_way_a_triangle_points():
    assert lines("variant: triangular\n1 . .\n. 2 ~") == ["/ 1 \\ . / . \\", "\\ . / 2 \\ ~"]
    coloured = [re.sub("\x1b.*?m", "", line) for line in lines("variant: triangular\n1 .", "colour")]
    assert coloured == ["/ 1 \\ · /"]


def test_no_line_runs_through_a_merged_cell():
    text = "variant: irregular\n. .\n. .\nmerged:\na a\n. ."
    assert sorted(Sketch(figure(text)).grid.split("M")) == ["", "40 40L0 40", "40 40L40 80", "80 40L40 40"]
    assert lines(text) == [".═══.", ".   ."]


def test_ropes_that_meet_differ_in_dash_and_lane():
    down, apart, across = Sketch(figure(CROSSING)).ropes
    assert across.dashes != down.dashes and apart.dashes == ""
    assert (across.knot, down.knot, apart.knot) == ((103.5, 63.5), (56.5, 96.5), (140, 100))
    assert lines(CROSSING)[-2:] == ["rope: r2c1 r2c2 r2c3", "rope: r1c2 r2c2 r3c2"]


def test_a_rope_keeps_clear_of_clues_and_a_lasso_has_no_knot():
    (rope,) = Sketch(figure("variant: rope\nrope: r1c1 r1c2 r1c3\n1 2 .")).ropes
    assert rope.line.endswith("M37 20L46 20M74 20L100 20")
    (lasso,) = Sketch(figure("variant: rope\nrope: r1c1 r1c2 r1c3 r2c3 r2c2 r1c2\n1 . .\n. . .")).ropes
    assert lasso.knot is None


def test_a_path_across_the_edge_of_a_torus_leaves_the_grid():
    rule = write("a.lp", "%@ path: rope\n:- path(rope,_,_,R,C), black(R,C).")
    (rope,) = Sketch(figure("rope: r1c2 r1c1 r1c4\n. . . .", rules=rule)).ropes
    assert rope.line.endswith("L0 20M160 20L140 20")


def test_both_grids_show_the_clues_that_they_share():
    text = "variant: twopa\n2 .\n. ."
    assert [clue.items[0].x for clue in Sketch(figure(text)).clues] == [20, 140]
    assert lines(text)[0] == "2 . ~ 2 ."


def test_the_terminal_hides_no_sign():
    assert lines("variant: compass\n. .\n. .\ncompass:\nes .\n. *") == ["→↓ .", ".  ★"]
    assert lines("variant: memorized\n1 .\nregions:\na a\nnumbers:\n2 .") == ["1² ."]
    assert lines("variant: place\nto-place: 1\n. .\ngrey:\n* .") == ["░ .", "to-place: 1"]
    assert lines("variant: nth-seen\ntop: 1:1 1:2\n. .\n. .", "blocks")[0] == "1:1 1:2"


@pytest.mark.parametrize(
    "text",
    [
        "variant: compass\n. .\ncompass:\ne *",
        "variant: outside\nleft: < > .\n.\n.\n.",
        "variant: nth-seen\ntop: 1:1\n.",
        "variant: operation\nleft: /2\nright: *2\n. . . .",
        "variant: unique-clues\n1* .",
        "variant: regional-match\n. .\ngrid-2:\n. .\nmatch:\n= .",
    ],
)
def test_signs_need_no_font(text):
    svg = ElementTree.fromstring(board_svg(Sketch(figure(text))))
    assert [label.text for label in svg.findall(".//{*}text") if label.get("fill") != "none"] == []
    assert svg.findall(".//{*}g/{*}path")


def test_a_clue_that_a_rule_file_draws_stays_text():
    rule = write("a.lp", 'extend(drawing). draw_clue((1,1),"<b>&"). draw_clue((1,2),""). draw_note((1,1),"<").')
    svg = ElementTree.fromstring(board_svg(Sketch(figure(". .", rules=rule))))
    assert "<b>&" in [element.get("aria-label") for element in svg.iter()]


def test_the_given_pieces_are_shapes_in_a_picture_and_letters_in_a_terminal():
    text = "variant: pentapa, make-room\npieces: X I X\nshaded: 1\n. . . .\nregions:\na a a a"
    cross = ((0, 1), (1, 0), (1, 1), (1, 2), (2, 1))
    assert figure(text).illustration.pieces == [cross, tuple((0, col) for col in range(5)), cross]
    sketch = Sketch(figure(text))
    assert (sketch.pieces.squares.count("Z"), sketch.caption) == (15, ["shaded: 1"])
    corners = [tuple(map(float, pair)) for pair in re.findall(r"([\d.]+) ([\d.]+)", sketch.pieces.squares)]
    assert all(0 <= x <= sketch.width and 40 < y <= sketch.bottom for x, y in corners)
    assert "pieces: X I X" in lines(text)[-1]


@pytest.mark.parametrize(("atom", "message"), [("(p,a,0,0)", "no number of a piece"), ("(p,1,0,99)", "no square")])
def test_a_piece_that_cannot_be_drawn_is_refused(atom, message):
    with pytest.raises(tapa_asp.InputError, match=f"a.lp:2.*in draw_piece, .*{message}"):
        figure(". .", rules=write("a.lp", f"extend(drawing).\ndraw_piece{atom}."))


@pytest.mark.parametrize(("name", "size"), [("pentapa", 5), ("lits", 4), ("lits-pieces", 4), ("trimino", 3)])
def test_the_solution_shows_the_cut(name, size):
    (solution,) = run_here(Solve(2), tapa_asp.load(ROOT / "puzzles" / name / "6x6.tapa")).solutions
    shapes = Figure.of(solution).illustrated(Illustrations()).illustration.shapes
    borders = {shape.points for shape in shapes if shape.kind == "border"}

    def uncut_neighbours(cell):
        across = solution.puzzle.board.across_edges(cell)
        return [other for other in across if other in solution.shaded and (cell, other) not in borders]

    assert {len(set(reached([cell], uncut_neighbours))) for cell in solution.shaded} == {size}


def test_each_clue_with_two_lists_stands_within_a_frame_of_its_own():
    left, right = Sketch(figure("variant: visionary\n1,3|2,10 3|1,1,2")).clues
    assert left.frame.x + left.frame.width < 40 < right.frame.x
    for clue in (left, right):
        x, y, width, height = clue.frame
        for low_x, low_y, high_x, high_y in map(box, clue.items):
            assert x < low_x and high_x < x + width and y < low_y and high_y < y + height


def test_a_verdict_has_the_words_of_the_rule_file_for_a_mark():
    rule = write("a.lp", '%@ answer: letter/3\n%@ says: letter/3, {cell} holds {3}\n{ letter(1,1,"A") }.')
    result = run_here(Solve(2), tapa_asp.parse("#", rules=rule))
    assert sentences.verdict(result) == "Multiple solutions: another one differs in whether r1c1 holds A."


def blank_solution(text):
    return Solution.from_variables(tapa_asp.parse(text), ())


def test_two_grids_fit_a_booklet():
    small, large = (blank_solution("variant: twopa\n" + f"{'. ' * side}\n" * side) for side in (5, 10))
    book = book_data([Entry(large, None, (), None, None)] * 2, [Lesson("Twopa", "", small)], Style(), "none")
    ((first, second),) = (page["tiles"] for page in book["puzzle_pages"])
    assert first["picture"]["width"] == second["picture"]["width"] == 178
    (lesson,) = book["lessons"]
    assert (lesson["example"][0]["width"], lesson["wide_example"][0]["width"]) == (42, 71.5)
    assert printed(book, "html").content.count(b"width: 71.5mm") == 2
    assert printed(book, "pdf").warnings == []


def test_a_variant_that_brings_another_has_one_title():
    book = book_data([Entry(blank_solution("variant: visit-all\n. .\n. ."), None, (), None, None)], [], Style(), "none")
    assert book["contents"][0]["kind"] == "Tapa-Like Loop [All Cells]"


def test_the_example_of_a_booklet_has_an_invented_layout():
    puzzle = tapa_asp.parse("variant: ir-irregular\n.\nregions:\na")
    _, lesson = lessons([puzzle], lambda jobs: (Outcome(job, [list(job.events())]).result() for job in jobs))
    assert len(lesson.example.puzzle.layers["regions"]) == 25


@long
def test_a_booklet_of_many_variants_has_an_example_for_each():
    names = sorted(path.stem for path in (ROOT / "asp" / "variants").glob("*.lp"))[3::12]
    paths = [min((ROOT / "puzzles" / name).glob("*.tapa"), key=lambda path: path.stat().st_size) for name in names]
    html = tapa_asp.book(list(map(tapa_asp.load, paths)), "html").decode()
    assert html.count("<figcaption>Solution") == len(names) + 1
