"""Penpa+ links of variants: what they show, and how they read back, also after an edit."""

import json
import warnings
from dataclasses import replace
from functools import cache

import pytest
from support import CONTEST_COUNTS, ROOT, UNIQUE, error_of, long, tapa, thinned, write

import tapa_asp
from tapa_asp.reading.formats.penpa.packing import expand, pack, protect, unpack

DATA = ROOT / "tests" / "data"
ALL_SHAPES = DATA / "all-shapes.lp"
BOARDS = ("classic", "hex", "triangular")
SAMPLES = {record["text"].partition("variant: ")[2].split("\n")[0]: record["text"] for record in CONTEST_COUNTS}
COMPASS = "variant: compass\n. . .\n. . 2\ncompass:\n* w .\n. . .\n"
ROPE = "variant: rope\nrope: r1c1 r1c2 r2c2\n1 . .\n. . .\n"
ROOMS = "variant: make-room\nshaded: 1\n. . .\n. . .\nregions:\na a b\nc c b\n"
TWOPA = "variant: twopa\n. 2\n. .\n"


def with_all_shapes(board):
    empty = ". . . . . .\n"
    text = f"variant: {board}\n2 . . . . .\n{empty * 3}spots:\n{empty}. . . . 3 .\n{empty * 2}"
    return tapa_asp.parse(text, rules=ALL_SHAPES)


def printed_parts(puzzle):
    return puzzle.grid, puzzle.written_layers, puzzle.variants, puzzle.outside, puzzle.paths, puzzle.params.keys()


@cache
def link_of(text):
    return tapa_asp.convert(tapa_asp.parse(text), "penpa")


def lines_of(link):
    return expand(unpack(link.strip().split("&")[1].removeprefix("p="), None)).split("\n")


def problem_of(link):
    return json.loads(lines_of(link)[3])


def shared_again(link, edit=lambda problem: None, header=lambda line: line, kept=19):
    """Penpa+ drops the last line, and keeps whatever the problem layer holds."""
    lines = lines_of(link)[:kept]
    problem = problem_of(link)
    edit(problem)
    lines[0] = header(lines[0])
    lines[3] = json.dumps(problem)
    return "#m=solve&p=" + pack(protect("\n".join(lines)))


def point(link, row, col):
    steps = json.loads(lines_of(link)[5])
    width = int(lines_of(link)[0].split(",")[1]) + 4
    return str(steps[0] + (row - 1) * width + col - 1)


def assert_reads_back(puzzle):
    for subject in (puzzle, *map(puzzle.with_answer, tapa_asp.solve(puzzle).solutions[:1])):
        link = tapa_asp.convert(subject, "penpa")
        assert (back := tapa_asp.parse(link)) == subject
        again = tapa_asp.parse(shared_again(link))
        assert (printed_parts(again), back.origin.warnings, again.origin.warnings) == (printed_parts(puzzle), (), ())


@pytest.mark.parametrize("name", dict.fromkeys([*thinned(SAMPLES, 10), "triangular", "twopa", "regional-match"]))
def test_a_link_reads_back_as_the_same_puzzle(name):
    assert_reads_back(tapa_asp.parse(SAMPLES[name]))


@long
def test_so_does_that_of_each_bundled_variant():
    for puzzle in {p.variants: p for p in tapa_asp.load_all(ROOT / "puzzles") if p.rows <= 10}.values():
        assert_reads_back(puzzle)


@pytest.mark.parametrize("board", BOARDS)
def test_each_shape_of_a_users_file_is_drawn_and_none_is_read_as_a_clue_or_a_given(board):
    link = tapa_asp.convert(puzzle := with_all_shapes(board), "penpa")
    problem = problem_of(link)
    assert sorted(entry[0] for entry in problem["number"].values()) == ["12", "2", "3", "far", "x"]
    assert [len(problem[kind]) for kind in ("numberS", "lineE", "deletelineE", "line", "direction", "polygon")] == [
        1
    ] * 6
    assert len(problem["symbol"]) + len(problem["surface"]) == 5
    assert {1, 3, 4, 8}.isdisjoint(problem["surface"].values())
    assert tapa_asp.parse(link, rules=ALL_SHAPES) == puzzle


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        ("%@ spelling: two lists", "3|25 .\n. 1?|0"),
        ("%@ grids: 3", "1 ~\n. #\ngrid-2:\n. ~\n2 .\ngrid-3:\n+ ~\n. 3"),
        ("%@ grids: 2, same clues", "top: 1 . . . 2\n1 #\n. ."),
        ("%@ board: triangles", "left: 1 2\n~ ~ 13\n~ . .\nregions:\n. . a\n. b b"),
    ],
)
def test_so_do_the_clues_and_boards_of_a_users_file(rules, text):
    puzzle = tapa_asp.parse(text, rules=write("own.lp", rules))
    again = tapa_asp.parse(shared_again(tapa_asp.convert(puzzle, "penpa")))
    assert (replace(again, info={}), again.origin.warnings) == (puzzle, ())


def test_the_command_line_draws_too():
    link = tapa("convert", write("a.tapa", COMPASS), "--to", "penpa").stdout
    assert link == link_of(COMPASS)
    assert (problem_of(link)["number"][point(link, 1, 1)][0], len(problem_of(link)["direction"])) == ("★", 1)


def test_ropes_that_meet_run_side_by_side():
    one, other = problem_of(link_of("variant: rope\nrope: r1c1 r1c2 r2c2\nrope: r1c3 r1c2 r2c2\n1 . 1\n. . ."))[
        "arrows"
    ]
    assert (len(one), len(other), set(one) & set(other)) == (3, 3, set())


def test_the_parameters_stand_below_the_grid():
    link = link_of(ROOMS)
    assert problem_of(link)["number"][point(link, 3, 1)][0] == "shaded: 1"


def test_an_unfinished_puzzle_gets_a_link_and_a_warning():
    puzzle = tapa_asp.parse("variant: place\n. . .\ngrey:\n* . .")
    with pytest.warns(UserWarning, match="draw is left out: the parameter 'to_place' is missing"):
        assert tapa_asp.parse(tapa_asp.convert(puzzle, "penpa")) == puzzle


@pytest.mark.parametrize(("variant", "rows", "cols"), [("triangular", 27, 2), ("twopa", 1, 50)])
def test_a_board_that_is_too_large_is_refused(variant, rows, cols):
    puzzle = replace(tapa_asp.parse(f"variant: {variant}\n."), rows=rows, cols=cols)
    assert "cannot hold a board of this size" in error_of(tapa_asp.convert, puzzle, "penpa")
    fitting = replace(puzzle, rows=max(rows - 1, 1), cols=cols - 1)
    assert tapa_asp.parse(tapa_asp.convert(fitting, "penpa")) == fitting


@pytest.mark.parametrize("record", json.loads((DATA / "released-links.json").read_text("utf-8")), ids=range(3))
def test_links_that_a_release_wrote_read_the_same(record):
    puzzle = tapa_asp.parse(record["link"])
    assert (puzzle, puzzle.origin.warnings) == (tapa_asp.parse(record["text"]), ())


def test_a_clue_edited_in_penpa_is_read_and_the_layers_stay():
    link = link_of(COMPASS)
    puzzle = tapa_asp.parse(shared_again(link, lambda x: x["number"].update({point(link, 2, 1): ["3", 1, "4"]})))
    assert (puzzle.grid, puzzle.layers, puzzle.origin.warnings) == (
        [". . .", "3 . 2"],
        tapa_asp.parse(COMPASS).layers,
        (),
    )


@pytest.mark.parametrize("kept", [19, 20])
def test_edited_borders_and_outside_clues_are_read_off_the_drawing(kept):
    rooms = tapa_asp.parse(shared_again(link_of(ROOMS), lambda problem: problem["lineE"].clear(), kept=kept))
    assert rooms.layers == {"regions": {}}
    link = link_of("variant: nth-seen\ntop: 1:1 2:1\n. .\n. .")

    def edit(problem):
        problem["number"] = {point(link, 0, 2): ["1:2", 1, "1"]}

    assert tapa_asp.parse(shared_again(link, edit, kept=kept)).params == {"top": ". 1:2"}


@pytest.mark.parametrize(
    ("text", "change", "parts"),
    [
        (COMPASS, {"edit": lambda problem: problem["direction"].clear()}, ["changed", "r1c2", "'compass:'"]),
        (COMPASS, {"edit": lambda problem: problem["direction"].append([16, 23])}, ["left out", "direction"]),
        (COMPASS, {"header": lambda line: line.replace("variant: compass", "")}, ["left out", "--variant compass"]),
        (ROPE, {"edit": lambda problem: problem["arrows"][0].pop()}, ["changed", "r1c1", "'rope:'"]),
        (ROPE, {"edit": lambda problem: problem.pop("tapa_asp")}, ["left out", "arrows"]),
        (ROPE, {"header": lambda line: line.replace(" r2c2", "")}, ["'rope:'", "not what was drawn"]),
    ],
)
def test_an_edit_that_cannot_be_read_gets_a_warning(text, change, parts):
    warning, *_ = tapa_asp.parse(shared_again(link_of(text), **change)).origin.warnings
    assert [part for part in parts if part not in warning] == []


@pytest.mark.parametrize(
    ("text", "change", "part"),
    [
        (COMPASS, {"edit": lambda problem: problem.pop("tapa_asp")}, "lost the layer 'compass'"),
        (COMPASS, {"header": lambda line: line.replace("square,3,2", "square,3,3")}, "resized"),
        (TWOPA, {"edit": lambda problem: problem["number"].popitem()}, "r1c2 and r1c5 differ"),
        (COMPASS, {"header": lambda line: line.replace("variant: compass", "variant: twopa")}, "not 2 grids"),
    ],
)
def test_an_edit_that_loses_the_puzzle_is_refused(text, change, part):
    assert part in error_of(tapa_asp.parse, shared_again(link_of(text), **change))


@pytest.mark.parametrize("text", [COMPASS, ROPE, ROOMS])
def test_a_link_keeps_its_variant_and_parameters_when_its_rules_are_rewritten(text):
    rewritten = shared_again(link_of(text), header=lambda line: line.partition("Tapa: ")[0] + "My own words")
    puzzle = tapa_asp.parse(rewritten)
    (warning,) = puzzle.origin.warnings
    assert printed_parts(puzzle) == printed_parts(tapa_asp.parse(text))
    assert "It is kept" in warning


def test_turning_the_view_does_not_move_the_clues_off_their_ropes():
    turned = shared_again(link_of(ROPE), header=lambda line: line.replace(",38,0,", ",38,90,"))
    assert printed_parts(tapa_asp.parse(turned)) == printed_parts(tapa_asp.parse(ROPE))


def test_triangles_made_in_penpa_start_with_one_that_points_up():
    # A board of side 2, as Penpa+ makes it.
    text = 'tri,2,2,60,0,1,1\n[0]\n{}\n{"number":{"92":["12",1,"4"],"56":["10",1,"1"]}}\n{}\n[50,42,-37,1]'
    puzzle = tapa_asp.parse(f"#m=edit&p={pack(text)}")
    assert (puzzle.variants, puzzle.grid) == (("triangular",), ["~ ~ . ~", "~ . 1,2 10"])


@pytest.mark.parametrize(
    ("words", "variant"),
    [
        ("First place,,", None),
        ("Cave,,", None),
        ("Tapa: outside the box,,", None),
        ("A,,,Rules of Tapa. Place a wall of unique clues", None),
        ("Tapa Place 3,,", "place"),
        ("Cave Tapa,,", "cave"),
        ("Sunday's Tapa (Nurikabe),,", "nurikabe"),
        ("Tapa and Pata,,", "tapa-and-pata"),
        ("A,,,This is a Twopa", "twopa"),
        ("Islands,,", "islands"),
    ],
)
def test_only_a_title_that_names_a_variant_gets_a_warning(words, variant):
    lines = lines_of(link_of(UNIQUE))[:6]
    lines[0] = f"{lines[0].partition('Title: ')[0]}Title: {words}"
    warnings = tapa_asp.parse("#m=solve&p=" + pack("\n".join(lines))).origin.warnings
    assert [warning.remedy[1] for warning in warnings] == ([variant] if variant else [])


@pytest.mark.parametrize("target", ["puzzlink", "pzprv3"])
@pytest.mark.parametrize("name", thinned(SAMPLES, 4))
def test_other_writers_refuse_a_contest_variant_or_name_what_they_lose(name, target):
    with warnings.catch_warnings(action="error"), pytest.raises((UserWarning, tapa_asp.InputError)) as caught:
        tapa_asp.convert(tapa_asp.parse(SAMPLES[name]), target)
    assert caught.match("cannot hold|no code")
