"""Penpa+ keeps answers, check settings and colours in many places. Each is read, or named in a message."""

import json

import pytest
from support import ROOT

import tapa_asp
from tapa_asp.reading.formats.penpa.layers import empty_layer
from tapa_asp.reading.formats.penpa.packing import pack, protect

FAULTS = ROOT / "tests" / "data" / "faults"

# Both puzzles are 4x4 and have one solution. Their rows start at the points 18, 26, 34 and 42.
WALL_CLUES = {"28": ["11", 1, "4"], "35": ["6", 1, "4"], "37": ["3", 1, "4"]}
WALL = ["18", "19", "26", "34", "36", "42", "43", "44", "45"]
LOOP_CLUES = {"27": ["7", 1, "4"], "42": ["3", 1, "4"]}
LOOP = ["18,19", "19,20", "18,26", "26,34", "20,28", "28,29", "29,37", "34,35", "35,43", "37,45", "43,44", "44,45"]
SHADED_WALL = dict.fromkeys(WALL, 1)
BLACK_SQUARE = [2, "square_LL", 2]


def lines(keys):
    return dict.fromkeys(keys, 3)


def checked(keys):
    return [f"{key},1" for key in keys]


def penpa_link(clues, *, problem=(), answer=(), check=None, other_lines=(), header_end=",,OFF,false"):
    """Return a link in edit mode. `other_lines` maps the number of a line to its JSON value."""
    values = {
        1: [0, 0, 0, 0],
        2: {},
        3: {**empty_layer(), "number": clues, **dict(problem)},
        4: {**empty_layer(), **dict(answer)},
        5: [18, 1, 1, 1, 5, 1, 1, 1, 5, 1, 1, 1, 5, 1, 1, 1],
        10: [3, 2, 3],
        **dict(other_lines),
    }
    text = f"square,4,4,38,0,1,1,190,190,91,91,0,0,0,0,Title: ,Author: ,{header_end}"
    for number in range(1, 19):
        text += "\n" + (json.dumps(values[number]) if number in values else "")
    link = f"#m=edit&p={pack(protect(text))}"
    if check is not None:
        link += f"&a={pack(json.dumps(check))}"
    return link


def read(clues, **parts):
    return tapa_asp.parse(penpa_link(clues, **parts))


def assert_one_warning(puzzle, part):
    (warning,) = puzzle.origin.warnings
    assert part in warning


def test_a_default_check_that_holds_only_a_loop_means_a_loop_puzzle():
    report = tapa_asp.check(tapa_asp.load(FAULTS / "penpa-default-check.txt"))
    assert (report.puzzle.variants, report.status, report.answer) == (("like-loop",), "unique", "right")


def test_a_printed_line_completes_the_answer_check():
    puzzle = tapa_asp.load(FAULTS / "penpa-given-line.txt")
    assert tapa_asp.check(puzzle).answer == "right"
    assert_one_warning(puzzle, "that the link prints")


def test_black_squares_are_shading():
    report = tapa_asp.check(tapa_asp.load(FAULTS / "penpa-black-squares.txt"))
    assert report.answer == "right"
    assert not report.warnings


def test_a_pale_custom_colour_is_no_given():
    puzzle = tapa_asp.load(FAULTS / "penpa-custom-colour.txt")
    assert (puzzle.givens, tapa_asp.solve(puzzle).status) == ({}, "unique")
    assert_one_warning(puzzle, "the colour of r1c3")


@pytest.mark.parametrize(
    "parts",
    [
        {"other_lines": {7: {"sol_ignoreloopline": True}}},
        {"other_lines": {7: "00:00:01:02:3", 8: {"sol_loopline": True}}},
        {"other_lines": {16: {"sol_or_loopline_exact": True}}},
        {"other_lines": {2: {"pu_a": {"edit_mode": "combi", "combi": ["linex", 3]}}}},
        {"answer": {"freeline": lines(["18,20"])}},
        {"check": [[], checked(LOOP)], "other_lines": {17: ["tapa"]}},
        {"check": [["21"], checked(LOOP)]},
    ],
)
def test_each_sign_of_a_loop_is_seen(parts):
    puzzle = read(LOOP_CLUES, **parts)
    assert puzzle.variants == ("like-loop",)
    assert "loop puzzle" in puzzle.origin.notes[0]


def test_lines_along_a_wall_do_not_make_a_loop_puzzle():
    puzzle = read(WALL_CLUES, check=[WALL, checked(["18,19"])])
    assert (puzzle.variants, tapa_asp.check(puzzle).answer) == ((), "right")
    assert_one_warning(puzzle, "the lines of its answer check")


@pytest.mark.parametrize(
    "parts",
    [
        {"answer": {"line": lines(LOOP[4:]), "freeline": lines(["18,20", "18,34"])}},
        {"answer": {"line": lines(LOOP[2:])}, "problem": {"freeline": {"18,20": 2}}},
        {"answer": {"line": lines(LOOP), "surface": {"21": 1, "27": 1}}},
        {"answer": {"line": lines(LOOP)}, "problem": {"line": {"20,21": 5}}},
        {"check": [[], checked(["18,20", *LOOP[2:]])]},
        {"check": [["21", "36"], checked(LOOP)]},
    ],
)
def test_a_loop_is_read_however_it_is_drawn(parts):
    puzzle = read(LOOP_CLUES, other_lines={17: ["tapalikeloop"]}, **parts)
    assert tapa_asp.check(puzzle).answer == "right"


@pytest.mark.parametrize(
    "parts",
    [
        {"answer": {"symbol": {f"{point}E": [3, "square_LL", 1] for point in WALL}}},
        {"answer": {"symbol": dict.fromkeys(WALL[1:], BLACK_SQUARE)}, "problem": {"symbol": {"18": BLACK_SQUARE}}},
        {"answer": {"surface": SHADED_WALL, "symbol": {"20": [4, "ox_E", 2], "21": [8, "ox_G", 2]}}},
        {"answer": {"surface": SHADED_WALL}, "other_lines": {13: 1, 15: {"surface": dict.fromkeys(WALL, "#000080")}}},
        {"check": [WALL], "header_end": "a,b,,1,false"},
        {"check": [WALL], "header_end": ",,OFF,true", "other_lines": {16: {"sol_or_square": True}}},
        {"check": [[], WALL], "header_end": "a,b,,OFF,true", "other_lines": {16: {"x": True, "sol_or_surface": True}}},
    ],
)
def test_a_wall_is_read_however_it_is_drawn(parts):
    report = tapa_asp.check(read(WALL_CLUES, **parts))
    assert report.answer == "right"
    assert not report.warnings


@pytest.mark.parametrize(
    ("kind", "entry", "colour", "givens", "warning"),
    [
        ("surface", 5, "rgba(0,0,0,1)", {(1, 1): True}, None),
        ("surface", 1, "rgba(0,0,0,0.05)", {}, "is left out"),
        ("surface", 1, "#800000", {(1, 1): True}, "given as shaded"),
        ("surface", 1, "#b3ffb3", {(1, 1): False}, "given as white"),
        ("surface", 2, "#ffe0f0", {}, "is left out"),
        ("surface", [1, 4], ["#ffe0f0", "#ffffa3"], {}, "is left out"),
        ("surface", [1, 5], None, {(1, 1): True}, "given as shaded"),
        ("symbol", BLACK_SQUARE, "#ffe0f0", {}, "is left out"),
        ("symbol", [1, "square_LL", 2], "#444444", {(1, 1): True}, None),
    ],
)
def test_a_colour_in_the_problem_counts_as_it_looks(kind, entry, colour, givens, warning):
    puzzle = read(WALL_CLUES, problem={kind: {"18": entry}}, other_lines={13: 1, 14: {kind: {"18": colour}}})
    assert puzzle.givens == givens
    if warning:
        assert_one_warning(puzzle, warning)
    else:
        assert not puzzle.origin.warnings


def test_custom_colours_that_are_switched_off_do_not_count():
    puzzle = read(WALL_CLUES, problem={"surface": {"18": 1}}, other_lines={13: 0, 14: {"surface": {"18": "#ffe0f0"}}})
    assert puzzle.givens == {(1, 1): True}


def test_a_cell_that_the_check_skips_for_its_style_is_open_in_the_answer():
    pink = {13: 1, 14: {"surface": {"18": "#ffe0f0"}}}
    puzzle = read(WALL_CLUES, problem={"surface": {"18": 1}}, check=[WALL[1:]], other_lines=pink)
    assert (1, 1) not in puzzle.answer
    assert "skips r1c1" in puzzle.origin.warnings[0]


def test_a_free_edge_is_a_border_unless_it_is_invisible():
    problem = {"freelineE": {"75,107": 2}}
    assert set(read(WALL_CLUES, problem=problem).layers["regions"].values()) == {"1", "2"}
    invisible = read(WALL_CLUES, problem=problem, other_lines={13: 1, 14: {"freelineE": {"75,107": "#ffffff"}}})
    assert invisible.layers == {}
    assert_one_warning(invisible, "lineE")


@pytest.mark.parametrize(
    ("parts", "warning"),
    [
        ({"answer": {"symbol": {"18": [2, "circle_M", 2]}}}, "symbol"),
        ({"answer": {"number": {"18": ["A", 2, "1"]}}}, "number"),
        ({"answer": {"surface": {"18": 1}, "lineE": {"75,83": 3}}}, "lineE"),
        ({"answer": {"surface": {"18": 1}, "line": lines(["18,19"])}}, "the lines of its answer"),
        ({"answer": {"surface": {"18": 5}}}, "the colour of r1c1"),
        ({"answer": {"surface": {"18": 1}}, "other_lines": {13: 1, 15: {"surface": {"18": "#ffe0f0"}}}}, "r1c1"),
        ({"check": [WALL, [], [], [], ["18,5"], []]}, "number"),
        ({"check": [[[18, 1], [19, 5]]]}, "surface"),
        ({"check": [[], [], [], [], [], ["18,2A"]], "problem": {"surface": {"19": 1}}}, "holds no shading"),
        ({"problem": {"symbol": {"210": [8, "ox_B", 2]}}}, "symbol"),
        ({"problem": {"freelineE": {"75,107": 2, "73,82": 2}}}, "lineE"),
        ({"problem": {"lineE": {"75,107": 2}}, "other_lines": {13: 1, 14: {"lineE": {"75,107": "#ff0000"}}}}, "colour"),
        ({"problem": {"number": {**WALL_CLUES, "37": ["3", 10, "4"]}}}, "the clue in r3c4"),
        ({"problem": {"surface": {"18": 4}}, "other_lines": {17: ["tapalikeloop"]}}, "on the loop"),
        ({"other_lines": {17: ["pata"]}}, "may mean a variant"),
        ({"header_end": ",,OFF,false," + pack('{"url":"clues.png"}')}, "background image"),
    ],
)
def test_nothing_is_left_out_in_silence(parts, warning):
    assert_one_warning(read(WALL_CLUES, **parts), warning)


def test_a_replay_gets_a_warning():
    assert_one_warning(tapa_asp.parse(f"{penpa_link(WALL_CLUES)}&r={pack('[]')}"), "replay")
