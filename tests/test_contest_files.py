"""The contest variants' syntax: as people type it, as spreadsheets save it, and when it is wrong."""

import csv
import io
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from support import CONTEST_COUNTS, ROOT, error_of, long, tapa, thinned, write

import tapa_asp

SAMPLES = {record["text"].partition("variant: ")[2].split("\n")[0]: record["text"] for record in CONTEST_COUNTS}
EMPTY = ". . .\n" * 3


def short(text):
    return text[:45] if isinstance(text, str) else None


def as_csv(text, separator=",", dot=".", quoting=csv.QUOTE_MINIMAL):
    """A token in each field, and all lines as wide as the widest."""
    rows = [[dot if word == "." else word for word in line.split()] for line in text.splitlines() if line]
    width, saved = max(map(len, rows)), io.StringIO()
    csv.writer(saved, delimiter=separator, quoting=quoting).writerows(row + [""] * (width - len(row)) for row in rows)
    return saved.getvalue()


def workbook(*rows):
    """An .ods file. A pair is a value with its type."""

    def cell(value):
        if isinstance(value, tuple):
            name = "value" if value[0] == "float" else f"{value[0]}-value"
            return f'<table:table-cell office:value-type="{value[0]}" office:{name}="{value[1]}"/>'
        return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'

    table = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with ZipFile("a.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr(
            "content.xml",
            f'<office:document-content><table:table table:name="A">{table}</table:table></office:document-content>',
        )
    return "a.ods"


@pytest.mark.parametrize("name", SAMPLES)
def test_a_puzzle_reads_the_same_when_written_or_saved_by_a_spreadsheet(name):
    puzzle = tapa_asp.parse(SAMPLES[name])
    text = tapa_asp.convert(puzzle, "tapa")
    assert tapa_asp.parse(text) == puzzle
    head, gap, grid = text.partition("\n\n")
    sized = f"{head}{gap}{puzzle.rows}x{puzzle.cols}\n{grid}"
    for saved in (as_csv(text), as_csv(text, "\t"), as_csv(sized, ";", ""), as_csv(sized, quoting=csv.QUOTE_ALL)):
        back = tapa_asp.parse(saved)
        assert (back.grid, back.written_layers, back.paths) == (puzzle.grid, puzzle.written_layers, puzzle.paths)
        assert [x for x in back.params.items() if x[0] != "rope"] == [
            x for x in puzzle.params.items() if x[0] != "rope"
        ]


def with_solution(puzzle):
    return next(map(puzzle.with_answer, tapa_asp.solve(puzzle).solutions), puzzle)


def test_tidying_in_place_keeps_each_puzzle_and_its_answer():
    names = dict.fromkeys([*thinned(SAMPLES, 14), "rope", "twopa", "regional-match", "latin"])
    puzzles = [with_solution(tapa_asp.parse(SAMPLES[name])) for name in names]
    write("a.tapa", text := "---\n".join(f"% kept\n{tapa_asp.convert(puzzle, 'tapa')}" for puzzle in puzzles))
    assert tapa("convert", "a.tapa", "-o", "a.tapa").returncode == 0
    assert (Path("a.tapa").read_text("utf-8"), tapa_asp.load_all("a.tapa")) == (text, puzzles)


@long
def test_each_bundled_puzzle_reads_back_from_its_text():
    puzzles = tapa_asp.load_all(ROOT / "puzzles")
    assert [tapa_asp.parse(tapa_asp.convert(puzzle, "tapa")) for puzzle in puzzles] == puzzles


@pytest.mark.parametrize(
    ("variant", "clues"),
    [("triangular", ["1,2", "10"]), ("triangular", ["12", "10"]), ("lits-pieces", ["1I,1L,1S,1T,2L", "."])],
)
def test_a_grid_of_one_column_reads_back(variant, clues):
    puzzle = tapa_asp.parse(f"variant: {variant}\n" + "\n".join(x if x == "." else f"({x})" for x in clues))
    assert puzzle.grid == tapa_asp.parse(tapa_asp.convert(puzzle, "tapa")).grid == clues


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("variant: triangular\n(10, 1) .\n. .", "variant: triangular\n1,10 .\n. ."),
        ("variant: triangular\n10 1\t.\n.\t.", "variant: triangular\n1,10 .\n. ."),
        ("variant: latin\nletters: a, b\nba,a .\n. .", "variant: latin\nletters: AB\nA,BA .\n. ."),
        ("variant: latin\nletters: AB\nAB BA\n. .", "variant: latin\nletters: AB\n2x2\nAB BA\n. ."),
        ("variant: latin\nletters: AB\nEasy one\nAB .\n. .", "title: Easy one\nvariant: latin\nletters: AB\nAB .\n. ."),
        ("variant: latin\nletters: AB\nEasy,\nAB,\n,A", "title: Easy\nvariant: latin\nletters: AB\nAB .\n. A"),
        ("variant: roman\nvi - -\n- - iv", "variant: roman\nVI . .\n. . IV"),
        ("variant: hidden-frame\nframe: 2 × 3\n" + EMPTY, "variant: hidden-frame\nframe: 2x3\n" + EMPTY),
        ("variant: operation\ntop: ×6 −1 ÷2\n" + EMPTY, "variant: operation\ntop: *6 -1 /2\n" + EMPTY),
        ("variant: place\nto-place: (3 1), 2\n. .\ngrey:\n* *", "variant: place\nto-place: 13 2\n. .\ngrey:\n* *"),
        ("variant: pentapa\npieces: lz\n" + EMPTY, "variant: pentapa\npieces: L Z\n" + EMPTY),
    ],
    ids=short,
)
def test_other_ways_to_type_it(typed, clean):
    assert tapa_asp.parse(typed) == tapa_asp.parse(clean)


def test_the_examples_in_the_docs_are_sound():
    texts = re.findall(r"```tapa\n(.*?)```", (ROOT / "docs" / "file-format.md").read_text("utf-8"), re.DOTALL)
    reports = [tapa_asp.check(tapa_asp.parse(text)) for text in texts]
    assert [(report.answer, report.warnings) for report in reports] == [(None, ()), (None, ()), ("right", ())]


def test_each_rope_has_a_line_of_its_own():
    puzzle = tapa_asp.parse("variant: rope\nrope: R1C1-R1C2\nRope: r2c1, r2c2 → r1c2\n1 .\n1 .")
    assert puzzle.paths == {"rope": [[(1, 1), (1, 2)], [(2, 1), (2, 2), (1, 2)]]}
    assert tapa_asp.convert(puzzle, "tapa").count("rope: ") == 2


@pytest.mark.parametrize(
    ("variant", "saved", "tokens"),
    [
        ("nth-seen", "2:03,02:03:00,1:02:00 AM", "2:3 2:3 1:2"),
        ("nth-seen", "12:01:00 PM,,'2:3", "12:1 . 2:3"),
        ("operation", '5,-1.0,"=""+4"""', "+5 -1 +4"),
        ("outside", "'=,<,", "= < ."),
    ],
)
def test_what_a_spreadsheet_changed_is_read_back(variant, saved, tokens):
    assert tapa_asp.parse(f"variant: {variant}\ntop:,{saved}\n2x3\n,,,\n,2,,").params == {"top": tokens}


def test_so_it_is_from_a_workbook():
    times = [("time", "PT02H03M00S"), ("time", "PT25H01M00S")]
    assert tapa_asp.load(workbook(["variant: nth-seen"], ["top:", *times], "..")).params == {"top": "2:3 25:1"}
    puzzle = tapa_asp.load(workbook(["variant: operation"], ["top:", ("float", 5), ("float", -1)], ".."))
    assert (puzzle.params, ["'5' is read as +5" in note for note in puzzle.origin.notes]) == ({"top": "+5 -1"}, [True])
    puzzle = tapa_asp.load(workbook(["variant: triangular"], ["1,1", "."]))
    assert (puzzle.grid, puzzle.origin.warnings) == (["1,1 ."], ())
    error = error_of(tapa_asp.load, workbook(["variant: triangular"], [".", ("float", 1.1)]))
    assert error.startswith("a.ods:2:3: '1.1' is a decimal number")


def test_a_clue_that_may_have_lost_its_zero_gets_a_warning():
    (warning,) = tapa_asp.parse('variant: triangular\n.;1,1\n"1,1";1 1').origin.warnings
    assert warning.startswith("<text>:2:3: the 1,1 in r1c2 may be 1,10")


def test_such_a_clue_is_refused_in_a_file_that_a_spreadsheet_saved():
    error = error_of(tapa_asp.load, write("a.csv", "variant: triangular\n.;1,1\n.;."))
    assert error.startswith("a.csv:2:3: the 1,1 in r1c2 may be 1,10")


def test_a_grid_that_a_header_line_may_have_widened_gets_a_warning():
    (warning,) = tapa_asp.parse("variant: island-sizes\nsizes:,1,1\n2,,\n,2,").origin.warnings
    assert "taken to be 2x3" in warning


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("rope\nrope: r1c2 r1c3\n1 . .", "2:7", "has no clue"),
        ("rope\nrope: r1c1 r1c2\nrope: r1c3 r1c4\n1 . 1", "3:7", "r1c4, which is outside"),
        ("rope\nrope: r1c1 r1c3\n1 . .", "2:7", "share no edge"),
        ("rope\nrope: r1c1 b2\n1 . .", "2:7", "'b2'"),
        ("irregular\n. . .\nmerged:\na . a", "4:", "two pieces"),
        ("regional-match\n. .\ngrid-2:\n. . .\nmatch:\n. .", "3:1", "1x3 cells. Expected the size of the grid, 1x2"),
        ("regional-match\n. .\nmatch:\n. .", "2:1", "grid 2 is missing"),
        ("regional-match\n. .\ngrid-2:\n. ~\nmatch:\n. .", "3:1", "r1c2 is a hole in only one"),
        ("regional-match\n. .\ngrid-2:\n. x\nmatch:\n. .", "4:3", "'x' is not a clue"),
        ("regional-match\n. .\ngrid-2:\n. .\nmatch:\n. x", "", "'x' at match r1c2. Expected ="),
        ("twopa\n. .\nanswer:\n# #", "3:1", "side by side with a column of ~ between them, 1x5"),
        ("twopa\n. .\nanswer:\n# # # # #", "4:5", "r1c3 is a hole"),
        ("latin\nletters: AB\n. AC\n. .", "3:3", "not among those of 'letters:'"),
        ("latin\nletters: A1\n. .\n. .", "2:10", "'A1' in 'letters:'"),
        ("roman\n. IX", "2:3", "a word of IV"),
        ("difference\n. 12", "2:3", "a digit"),
        ("lits-pieces\n. 2X", "2:3", "a letter of LITS"),
        ("triangular\n. 1,0", "2:3", "items with commas"),
        ("triangular\n.,.,.\n.,1,2,.\n.,.,.", "3:7", "in quotes"),
        ("triangular\n1,2,3\n1,3,4", "2:1", "write a clue as (1,3)"),
        ("triangular\n.,1.2\n.,.", "2:3", "decimal number"),
        ("operation\ntop: 5 .\n. .", "2:6", "'5' at top 1"),
        ("operation\ntop:,.,0\n.,.,", "2:8", "+0 or -0"),
        ("outside\ntop:,#NAME?,.\n.,.,", "2:6", "took a sign for a formula"),
        ("outside\ntop: ! .\n. .", "2:6", "Expected <, > or ="),
        ("nth-seen\nleft: 2:3:00\n. .", "2:7", "'2:3:00' at left 1"),
        ("easy-as\nleft: 9\n. .", "2:7", "Expected a clue"),
        ("easy-as\nleft:,03-Jan\n.,.", "2:7", "is a date"),
        ("hidden-frame\nframe: 1 2\n. .", "2:8", "'1 2' in 'frame:'"),
        ("island-sizes\nsizes: 1 x\n. .", "2:8", "'x' in 'sizes:'. Expected a number"),
        ("island-sizes\nsizes: 1\nsizes: 2\n. .", "3:8", "given twice"),
        ("black-holes\nmasses: 2.5\n.", "2:9", "'2.5' in 'masses:'"),
        ("pentapa\npieces: L Q\n. .", "2:9", "'Q' in 'pieces:'"),
        ("place\nto-place: 9\n. .\ngrey:\n* .", "2:11", "'9' in 'to-place:'"),
        ("place\nto-place: 1\n. .\ngrey:\no .", "", "'o' at grey r1c1"),
        ("dead-ends\n. .\n. .\ncorners:\nx .\n. .", "", "'x' at corners r1c1"),
        ("compass\n. .\ncompass:\n* up", "", "'up' at compass r1c2"),
    ],
    ids=short,
)
def test_bad_input_gets_its_place_and_its_cause(text, place, cause):
    error = error_of(lambda: tapa_asp.solve(tapa_asp.parse(f"variant: {text}")))
    assert error.startswith(f"<text>:{place}") and cause in error, error


JANKO = "puzzle tapa, loop\nsize 2\ncelltext\n3 -\n- 1\nsolution\nx x\n- -\nend\n"


def test_loop_is_another_variant_on_janko_than_here():
    puzzle = tapa_asp.parse(JANKO)
    assert (puzzle.variants, puzzle.answer) == (("rundweg",), {(1, 1): True, (1, 2): True, (2, 1): False})
    assert tapa_asp.parse("variant: tapa, loop\n.").variants == ("loop",)


@pytest.mark.parametrize(
    ("kind", "clue", "solution", "variant"), [("tapa-cave", "2", "XX", "cave"), ("latintapa", "A, B", "AB", "latin")]
)
def test_puzzle_draw_names_a_variant_by_its_type(kind, clue, solution, variant):
    text = f"type: {kind}\npuzzle:\n  grid: |\n    a..\n  clues:\n    a: [{clue}]\nsolution: |\n  {solution}-\n"
    puzzle = tapa_asp.parse(text)
    assert (puzzle.variants, puzzle.grid) == ((variant,), [f"{clue.replace(' ', '')} . ."])
    assert puzzle.answer == {(1, 1): True, (1, 2): True, (1, 3): False}
