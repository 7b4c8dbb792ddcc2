"""Links as Penpa+ makes them and people paste them, and workbooks."""

import datetime
import zipfile
from pathlib import Path

import openpyxl
import pytest
from support import ROOT, UNIQUE, error_of, tapa, write

import tapa_asp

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
