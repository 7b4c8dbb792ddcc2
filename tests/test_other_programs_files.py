"""Links as Penpa+ makes them and people paste them, and workbooks."""

import datetime
import io
import re
import zipfile
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import openpyxl
import pytest
import python_calamine
from support import ROOT, UNIQUE, error_of, tapa, write

import tapa_asp
from tapa_asp.reading.formats.penpa.packing import pack, unpack

DATA = ROOT / "tests" / "data" / "faults"
LINK = "https://puzz.link/p?tapa/5/4/.i3mbnga6k"
EXAMPLE = tapa_asp.parse(UNIQUE)


@pytest.mark.parametrize(
    ("name", "answer", "warning"),
    [
        ("two-colours", "right", None),
        ("or-check", "right", None),
        ("green", "right", "r1c2"),
        ("tag", None, None),
        ("titled-pata", None, "--variant pata"),
        ("in-progress", "wrong", None),
    ],
)
def test_links_made_by_penpa(name, answer, warning):
    report = tapa_asp.check(tapa_asp.load(DATA / f"penpa-{name}.txt"))
    assert (report.status, report.puzzle.grid, report.answer) == ("unique", EXAMPLE.grid, answer)
    assert [warning in text for text in report.warnings] == [True] * bool(warning)


def test_a_players_marks_come_before_the_answer_check():
    (step,) = tapa_asp.hint(tapa_asp.load(DATA / "penpa-in-progress.txt")).steps
    assert (step.kind, step.white) == ("wrong mark", ((2, 3), (4, 5)))


def test_a_comma_in_the_source_gets_a_note():
    assert "%2C" in tapa("convert", "-", "--to", "penpa", stdin=f"source: Sheet 3, page 2\n{UNIQUE}").stderr


@pytest.mark.parametrize("ending", [")", ".", "=", "/?x=1", ").", "%29", "!"])
def test_what_sticks_to_a_pasted_link_is_left_out(ending):
    assert tapa_asp.load(LINK + ending).grid == tapa_asp.load(LINK.partition("?")[2] + ending).grid == EXAMPLE.grid


def test_a_final_dot_is_a_clue_while_there_is_room():
    assert tapa_asp.load("tapa/2/1/g.).").grid == [". ?"]


def test_the_page_option_for_a_variant_gets_the_warning():
    (warning,) = tapa_asp.solve(tapa_asp.load(LINK.replace("?", "?variant=1&"))).warnings
    assert "marked this as a variant" in warning


@pytest.mark.parametrize(
    ("text", "limit"),
    [(LINK + "z" * 10**6, "200,000"), (f"title: {'x' * 10**6}\n{UNIQUE}", "10,000")],
    ids=["link", "title"],
)
def test_input_past_a_limit_is_refused(text, limit):
    assert f"limit of {limit}" in error_of(tapa_asp.parse, text)


def test_a_size_line_is_no_cipher_clue():
    assert tapa_asp.parse("3x1\nA\n.\n.", variants="cipher").grid == ["A", ".", "."]


@pytest.mark.parametrize("date", ["03-Jan", "Jan-03", "3.янв", "01.03.2026", "1/1/2003", "2026-01-03"])
@pytest.mark.parametrize("first", [True, False])
def test_a_clue_that_became_a_date(date, first):
    rows = [f"{date},,,", ",,2,", ",,,"]
    message = error_of(tapa_asp.load, write("a.csv", "\n".join(rows if first else rows[::-1])))
    assert message.startswith(f"a.csv:{1 if first else 3}:1: '{date}' is a date")


def workbook(*sheets):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    book.save("a.xlsx")
    return "a.xlsx"


def test_an_xlsx_grid():
    assert tapa_asp.load(DATA / "sheet.xlsx").grid == tapa_asp.load(ROOT / "puzzles" / "classic" / "7x7.tapa").grid
    first, second = tapa_asp.load_all(workbook([["variant: pata"], ["3x3"], [None, "1,3"]], [], [[1, "."], [".", "?"]]))
    assert (first.variants, first.grid, second.grid) == (("pata",), [". 13 .", ". . .", ". . ."], ["1 .", ". ?"])
    assert (first.origin.warnings, second.origin.notes) == ((), ())


def test_a_workbook_that_may_have_lost_empty_rows_says_so():
    assert "taken to be 1x2" in tapa_asp.solve(tapa_asp.load(workbook([[None, 1], [None, None]]))).warnings[0]


def test_a_date_in_a_workbook():
    message = error_of(tapa_asp.load, workbook([[1, None], [None, datetime.date(2026, 1, 3)]]))
    assert message.startswith("a.xlsx:2:2:") and "is a date" in message


def test_a_workbook_with_a_far_cell_or_no_sheets_is_refused():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["ZZ9000"] = 1
    book.save("a.xlsx")
    assert "100x100" in tapa("solve", "a.xlsx").stderr
    Path("a.xlsx").write_bytes(Path("a.xlsx").read_bytes()[:900])
    assert "no .xlsx or .ods workbook" in error_of(tapa_asp.load, "a.xlsx")


def test_an_ods_grid():
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    empty, three = "<table:table-cell/>", '<table:table-cell office:value-type="float" office:value="3"/>'
    rows = "".join(f"<table:table-row>{cells}</table:table-row>" for cells in (three + empty, empty + three))
    with zipfile.ZipFile("a.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        table = f'<table:table table:name="S">{rows}</table:table>'
        body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
        book.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")
    assert tapa_asp.load(".").grid == ["3 .", ". 3"]


def test_a_penpa_link_that_asks_for_lines_is_a_loop():
    puzzle = tapa_asp.load(DATA / "penpa-untagged-loop.txt")
    result = tapa_asp.solve(puzzle)
    assert (puzzle.variants, result.status, "loop puzzle" in result.notes[0]) == (("like-loop",), "unique", True)


def test_pencil_marks_in_a_loop_are_read_and_written():
    puzzle = tapa_asp.load(DATA / "pencil-mark.pzprv3")
    (step,) = tapa_asp.hint(puzzle).steps
    assert (puzzle.answer, step.kind, step.shade) == ({(1, 1): False}, "wrong mark", ((1, 1),))
    marked = replace(puzzle, answer={(1, 1): True, (6, 1): False})
    assert tapa_asp.parse(tapa_asp.convert(marked, "pzprv3")).answer == marked.answer
    address, payload = tapa_asp.convert(replace(puzzle, answer={(6, 6): False}), "penpa").strip().split("&p=")
    symbols = '"symbol":{"22":[1,"ox_E",2],"72":[4,"ox_E",2]}'
    text = re.sub(r'"symbol":{"77":.*?}', symbols, unpack(payload, None))
    assert tapa_asp.parse(f"{address}&p={pack(text)}").answer == marked.answer


@pytest.mark.parametrize(
    ("name", "fault"), [("error-cell", "the error #REF!"), ("formula", "a formula with no stored")]
)
def test_an_error_cell_of_a_workbook_is_named(name, fault):
    assert f"the cell C4 holds {fault}" in error_of(tapa_asp.load, DATA / f"{name}.xlsx")


@pytest.mark.parametrize(
    ("cell", "fault"),
    [
        (
            'office:value-type="string" office:string-value="" calcext:value-type="error"><text:p>#DIV/0!</text:p>',
            "the error",
        ),
        (">", "a formula"),
    ],
)
def test_an_error_cell_of_an_ods_file_is_named(cell, fault):
    dot = '<table:table-cell office:value-type="string"><text:p>.</text:p></table:table-cell>'
    row = f'<table:table-row>{dot}<table:table-cell table:formula="of:=1/0" {cell}</table:table-cell></table:table-row>'
    with ZipFile("a.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        file.writestr(
            "content.xml", f'<office:spreadsheet><table:table table:name="S">{row}</table:table></office:spreadsheet>'
        )
    assert f"the cell B1 holds {fault}" in error_of(tapa_asp.load, "a.ods")


@pytest.mark.parametrize(("text", "place"), [("#REF!;;\n;3;\n", "1:1"), (". .\nregions:\na #ЗНАЧ!\n", "3:3")])
def test_an_error_cell_in_a_text_is_neither_a_title_nor_a_region(text, place):
    assert re.match(f"<text>:{place}: #.* is a spreadsheet's error", error_of(tapa_asp.parse, text))


@pytest.mark.parametrize(
    ("text", "size"),
    [("1,,3,\n2,,1,\n", "2x4"), (";;\n1;;3\n2;;1\n;;\n", "4x3"), ("1,,3\n2,,1\n", None), ("2x3\n1,,\n,,\n", None)],
)
def test_a_csv_that_may_have_a_margin_gets_a_note_on_its_size(text, size):
    notes = tapa_asp.solve(tapa_asp.parse(text)).notes
    assert [re.search(r"taken to be (\w+)", note)[1] for note in notes if "taken" in note] == [size] * bool(size)


def test_the_gmpuzzles_text_of_penpa():
    report = tapa_asp.check(puzzle := tapa_asp.load(DATA / "gmpuzzles.txt"))
    assert (puzzle.grid, report.status, report.answer, report.warnings) == (UNIQUE.splitlines(), "unique", "right", ())
    header = (DATA / "gmpuzzles.txt").read_text().partition("5 4")[0].replace("Tapa", "Tapa-Like Loop")
    loop = tapa_asp.parse(f"{header}3 2\n. . 2\n. . .\nRD.\nUL.\n")
    assert (loop.variants, tapa_asp.check(loop).answer, len(loop.answer_marks)) == (("like-loop",), "right", 4)
    assert "<text>:11:1: this row has 2 cells" in error_of(tapa_asp.parse, f"{header}3 2\n. . 2\n. .\n")


def test_the_yaml_of_puzzle_draw():
    bundled, text = tapa_asp.load(ROOT / "puzzles" / "classic" / "4x4.tapa"), (DATA / "puzzle-draw.pzl").read_text()
    assert tapa_asp.parse(text).grid == bundled.grid
    rows = "".join(f"  {row.replace('#', 'X')}\n" for row in tapa_asp.solve(bundled).solutions[0].rows)
    assert tapa_asp.check(tapa_asp.parse(f"{text}solution: |\n{rows}")).answer == "right"
    for old, new, cause in (
        ("a: [1, 1]", "d: 1", "5:3: 'a' is not listed"),
        ("[6]", "[6", "YAML"),
        ("tapa", "lits", "'lits'"),
    ):
        assert cause in error_of(tapa_asp.parse, text.replace(old, new))


@pytest.mark.parametrize(("name", "variants"), [("TAPA", ()), ("Tapa", ()), ("Tapa-Cave", ("cave",))])
def test_puzzle_draw_has_its_type_in_any_letter_case(name, variants):
    puzzle = tapa_asp.parse(f"type: {name}\npuzzle:\n  grid: |\n    a.\n  clues:\n    a: [1]\n")
    assert (puzzle.variants, puzzle.grid) == (variants, ["1 ."])


@pytest.mark.parametrize(
    "text",
    [
        (DATA / "shortcut.url").read_text(),
        f"[DEFAULT]\nBASEURL=https://example.org/\n[InternetShortcut]\nURL={LINK}\nIconIndex=0\n",
        f"[internetshortcut]\nurl={LINK}\n[InternetShortcut.W]\nURL={LINK}\n",
    ],
    ids=["properties first", "base first", "repeated"],
)
def test_a_windows_shortcut(text):
    assert tapa_asp.load(write("a.url", text)) == EXAMPLE


def test_a_sheet_of_prose_is_left_out_with_a_note():
    puzzle = tapa_asp.load(DATA / "notes-sheet.xlsx")
    (note,) = puzzle.origin.notes
    assert (puzzle, puzzle.origin.one_of_many) == (EXAMPLE, False)
    assert "the sheet 'Notes' holds no grid" in note


@pytest.mark.parametrize(
    "notes",
    [
        [["Made on", datetime.date(2026, 1, 3)], ["Tested by", "Ann"]],
        [["Name", "Points"], ["Ann", 3], ["Ben", 5]],
        [["Author: Ann"], ["Rules:"]],
        [["Rules."], ["Shade a wall - all of it."], ["See https://example.org/rules"]],
    ],
)
def test_so_is_one_that_comes_first(notes):
    puzzle = tapa_asp.load(workbook(notes, [[3, "."], [".", "."]]))
    assert (puzzle.grid, len(puzzle.origin.notes)) == (["3 .", ". ."], 1)


@pytest.mark.parametrize(
    ("faulty", "place"),
    [
        ([[".", "."], [".", "oops"]], "2:3"),
        ([["Hard one"], [9, None], [None, 1]], "2:1"),
        ([["variant: nope"]], "1:10"),
    ],
)
def test_a_puzzle_with_a_fault_is_not_taken_for_prose(faulty, place):
    error = error_of(tapa_asp.load_all, workbook([[3, "."], [".", "."]], faulty))
    assert error.startswith(f"a.xlsx:{place}: ") and "the sheet 'Sheet1'" in error


def test_what_the_rules_refuse_names_the_sheet_too():
    _, second = tapa_asp.load_all(workbook([["."]], [["variant: balance"], ["pivot: 9"], [".", "."]]))
    assert error_of(tapa_asp.solve, second).startswith("a.xlsx[Sheet1]:2:8: pivot is '9'")


def test_a_sheet_whose_size_line_and_grid_start_in_another_column():
    rows = [["variant: make-room"], [], ["3x3"], [None, 2], [], [], ["regions:"], *[["a", "a", "b"]] * 3]
    puzzle = tapa_asp.load(workbook([[], *([None, None, *row] for row in rows)]))
    assert (puzzle.grid, puzzle.layers["regions"][3, 3]) == ([". 2 .", ". . .", ". . ."], "b")
    assert tapa_asp.load(workbook([[None, "2x3"], [None, 1]])).grid == ["1 . .", ". . ."]


def write_ods_with_far_cell(cell):
    near = '<table:table-cell office:value-type="float" office:value="1"/>'
    rows = (
        f"<table:table-row>{near}</table:table-row>"
        '<table:table-row table:number-rows-repeated="3998"><table:table-cell/></table:table-row>'
        f'<table:table-row><table:table-cell table:number-columns-repeated="16383"/>{cell}</table:table-row>'
    )
    with ZipFile("a.ods", "w") as file:
        file.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        file.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        file.writestr(
            "content.xml", f'<office:spreadsheet><table:table table:name="s0">{rows}</table:table></office:spreadsheet>'
        )
    return "a.ods"


def test_a_far_stray_cell_is_refused_before_its_sheet_is_loaded(monkeypatch):
    class WithoutSheets:
        """The library's workbook, with no way to load a sheet."""

        def __init__(self, file):
            assert "content.xml" not in ZipFile(file).namelist(), "an .ods file is loaded whole"
            self.sheets_metadata = python_calamine.load_workbook(io.BytesIO(file.getvalue())).sheets_metadata

    monkeypatch.setattr(python_calamine, "CalamineWorkbook", SimpleNamespace(from_filelike=WithoutSheets))
    ods = write_ods_with_far_cell('<table:table-cell office:value-type="float" office:value="1"/>')
    for path in (DATA / "stray-cell.xlsx", ods):
        assert "the sheet 's0' reaches too far for a grid, to column XFD and row 4000" in error_of(tapa_asp.load, path)


def test_a_far_cell_that_is_only_styled_or_in_a_hidden_sheet_does_no_harm():
    assert tapa_asp.load(write_ods_with_far_cell('<table:table-cell table:style-name="a"/>')).grid == ["1"]
    book = openpyxl.Workbook()
    book.active["A1"] = 1
    book.active["XFD4000"].number_format = "0.00"
    hidden = book.create_sheet()
    hidden.sheet_state = "hidden"
    hidden["XFD4000"] = 1
    book.save("a.xlsx")
    assert tapa_asp.load("a.xlsx").grid == ["1"]


@pytest.mark.parametrize(
    "rows", [[["."], [], [None, None, 1]], [[".", None, 3], [".", 1]]], ids=["stray entry", "missing dots"]
)
def test_an_entry_in_a_workbook_is_never_moved_to_another_column(rows):
    assert "an empty field" in error_of(tapa_asp.load, workbook(rows))


def test_a_text_that_was_pasted_into_one_column_of_a_workbook():
    assert tapa_asp.load(workbook([["title:", "Pasted"], *([row] for row in UNIQUE.splitlines())])).grid == EXAMPLE.grid
