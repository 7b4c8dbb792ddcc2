"""The .TAPA text, in every form that people type or save."""

from pathlib import Path

import pytest
from support import ROOT, error_of, write

import tapa_asp

GRID = [". . 13 .", "3 . . 1?", ". # + ."]
CLEAN = "\n".join(GRID) + "\n"


@pytest.mark.parametrize(
    "text",
    [
        "% note\n\n.  .   31 .  % more\n\n3 . . ?1\n . # + .",
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace(" ", " \t "),
        *(CLEAN.replace(".", empty) for empty in "-_·"),
        *(CLEAN.replace("13", clue) for clue in ("1,3", "3/1", "1-3", "(1 3)", "(1, 3)", "１３")),
        *(f"{line}\n{CLEAN}" for line in ("My puzzle", "Tapa 12", "No. 5, easy", "3 4", "3x4", "Тапа\n3×4")),
        "..(13).\n3..(1?)\n.#+.",
        "..13.\n3..1?\n.#+.",
        *(",,13,\n3,,,1?\n,#,+,\n".replace(",", separator) for separator in ",;\t"),
        *(CLEAN.replace(" ", separator) for separator in (",", ";", ", ")),
        '"","","1,3",""\n"3","","","1?"\n"","#","+",""',
        "sep=;\nTitle;;;\n;;1,3;\n3;;;1?\n;#;+;",
        f"```\n{CLEAN}```",
        ",,13.0,\n3.0,,,1?\n,#,+,",
        "title: x,,,\n,,13,\n3,,,1?\n,#,+,\n",
        ".\t.\t13\t.\t\n3\t.\t.\t1?\t\n\t\t\t\t\n.\t#\t+\t.\t\n",
        f"VARIANT: Classic\nTitle:\n{CLEAN}---\n",
    ],
)
def test_forms_that_read_the_same(text):
    assert tapa_asp.parse(text).grid == GRID


@pytest.mark.parametrize(
    ("encoding", "title"),
    [
        *((name, "Тапа é") for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        ("cp1251", "Тапа без квадратов"),
        ("cp1252", "Rätsel für Zoë"),
    ],
)
def test_encodings(encoding, title):
    Path("a.TAPA").write_bytes(f"title: {title}\n{CLEAN.replace('.', '·')}".encode(encoding))
    (puzzle,) = tapa_asp.load_all(".")
    assert (puzzle.title, puzzle.grid) == (title, GRID)


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("3\t\t\n\t\t\n\t\t2\n", ["3 . .", ". . .", ". . 2"]),
        (",,\n,8,\n,,\n", [". . .", ". 8 .", ". . ."]),
        ("1 2\n. .\n. .", ["1 2", ". .", ". ."]),
        ("3x2\n2 2\n. .\n. .", ["2 2", ". .", ". ."]),
        ("11\n.", ["11", "."]),
        ("1,3\n.\n.", ["13", ".", "."]),
        ("0", ["0"]),
    ],
)
def test_forms_that_could_be_misread(text, grid):
    assert tapa_asp.parse(text).grid == grid


@pytest.mark.parametrize(
    ("text", "place", "parts"),
    [
        (". . .\n. 9 .\n", "2:3", ["'9'", "0 to 8"]),
        (". 10 .\n", "1:3", ["'10'"]),
        (". 11111 .\n", "1:3", ["'11111'", "4 items"]),
        (". x .\n. . .\n", "1:3", ["'x'"]),
        ("..x.\n....\n", "1:3", ["'x'"]),
        ("3 xy\n. .\n", "1:3", ["'xy'"]),
        ("ab,,3\n,,\n", "1:1", ["'ab'"]),
        ("Tapa - easy\n. . .\n", "1:1", ["title:"]),
        (". . .\n. .\n. . .\n", "2:4", ["2 cells", "Expected 3"]),
        (".,,3\n.,.,.\n", "1:3", ["empty field"]),
        ("4x3\n" + CLEAN, "1:1", ["4x3", "3x4", "rows first"]),
        ("2 2\n. .\n. .\n", "1:1", ["two readings", "3x2"]),
        (".13.\n.22.\n", "1:1", ["two readings", "spaces"]),
        ("1,?\n2,1\n", "1:1", ["two readings"]),
        ("variant: line, pate\n. .\n", "1:16", ["'pate'", "'pata'"]),
        ("pivot:\n. .\n", "1:7", ["no value"]),
        ("k: 1\nk: 2\n. .\n", "2:4", ["twice"]),
        (". .\n. .\nregions:\na a\n", "3:1", ["'regions'", "1x2", "2x2"]),
        (". 1\nanswer:\n# 2\n", "3:3", ["'2'", "r1c2"]),
        ("title: nothing\n", "1:1", ["no grid"]),
        ("% only this\n", "1:1", ["empty"]),
        (". .\n" * 101, "101:1", ["100x100"]),
        (". .\n" * 9000, "5001:1", ["100x100"]),
        (". " * 101, "1:1", ["100x100"]),
        ("." * 101, "1:1", ["100x100"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_names_the_place_and_the_cause(text, place, parts):
    message = error_of(tapa_asp.load, write("a.tapa", text))
    assert message.startswith(f"a.tapa:{place}: ")
    assert [part for part in parts if part not in message] == []


@pytest.mark.parametrize(
    ("content", "part"),
    [(bytes(range(256)), "Cross+A"), (b"", "empty"), (b" " * (2**24 + 1), "16 MiB"), (None, "no such file")],
    ids=["binary", "empty", "oversized", "missing"],
)
def test_files_that_hold_no_text(content, part):
    if content is not None:
        Path("a.tapa").write_bytes(content)
    assert part in error_of(tapa_asp.load, "a.tapa")


def test_an_empty_spreadsheet_row_below_a_title_gets_a_warning():
    (warning,) = tapa_asp.solve(tapa_asp.parse("My puzzle,,\n,,\n,,3\n,,")).warnings
    assert warning.startswith("<text>:2:1: this empty row counts as row 1")
    assert tapa_asp.solve(tapa_asp.parse("My puzzle,,\n3x3,,\n,,\n,,3\n,,")).warnings == ()


def test_the_largest_grid():
    assert tapa_asp.parse(("." * 100 + "\n") * 100).rows == 100


def test_header_layers_and_separator():
    text = "title: 100% fun\nMax-Run: 3 % why\n. 1\nanswer:\n# 1\nregions:\n7 b\n---\n. .\n"
    first, second = tapa_asp.load_all(write("a.tapa", text))
    assert (first.title, first.params) == ("100% fun", {"max_run": "3"})
    assert (first.answer, first.layers) == ({(1, 1): True}, {"regions": {(1, 1): "7", (1, 2): "b"}})
    assert (second.title, second.params, second.answer, second.layers) == (None, {}, None, {})


@pytest.mark.parametrize(
    ("name", "variant"),
    [
        *(("Tapa [Line]", "line"), ("No Squares Tapa", "no-squares"), ("NO_SQUARES", "no-squares")),
        *(("B&W Tapa", "bw"), ("Yin-Yang", "bw"), ("Tapa 1-n", "1-n"), ("Tap Differently", "1-n")),
        *(("Diagonal Neighbours", "diagonal-neighbors"), ("Tap-Alike", "dissected"), ("Тапа [Линия]", "line")),
        *(("Тапа без квадратов", "no-squares"), ("Равная тапа", "equal"), ("Черно-белая тапа", "bw")),
        *(("Тапа с островами", "islands"), ("Пата", "pata"), ("Тапа-весы", "balance"), ("Тапа-ряд", "row")),
        *(("Разрезанная тапа", "dissected"), ("Тапа [Соседи по диагонали]", "diagonal-neighbors")),
    ],
)
def test_published_names_of_variants(name, variant):
    assert tapa_asp.parse(f"variant: {name}\n. .").variants == (variant,)


def test_a_pivot_takes_a_decimal_comma_and_must_lie_on_the_grid():
    def count(pivot):
        return tapa_asp.count(tapa_asp.parse(f"variant: balance\npivot: {pivot}\n. . . .\n. . . .")).count

    assert count("1,5") == count("1.5") != count("2")
    for bad in ("5", "-1", "1.3", "left"):
        assert error_of(count, bad).startswith(f"<text>:2:8: pivot is '{bad}'")


def test_a_key_or_layer_that_no_rule_uses_gets_a_warning():
    key, layer = tapa_asp.solve(tapa_asp.parse("varaint: line\n. .\nanwser:\n# #")).warnings
    assert "'varaint'" in key and "Did you mean 'variant'" in key
    assert "'anwser'" in layer and "Did you mean 'answer'" in layer


def test_the_first_released_layout_still_opens_whole():
    first, second = tapa_asp.load_all(ROOT / "tests" / "data" / "format-1.tapa")
    assert first.grid == ["1? . #", "+ . 0"]
    assert (first.variants, first.params) == (("balance", "make-room"), {"pivot": "1.5", "shaded": "1"})
    assert list(first.info) == ["title", "author", "source", "date", "difficulty", "comment"]
    assert first.info["comment"] == "50% of it\nsecond line"
    assert (first.answer, first.layers["regions"][2, 3]) == ({(1, 2): True, (2, 2): False}, "b")
    assert second.grid == ["2 2", ". ."]


@pytest.mark.parametrize(("variant", "text"), [("odd-even", "OOO"), ("odd-even", "EEO"), ("cipher", "ABC")])
@pytest.mark.parametrize("separator", [" ", "\t", ";", ","])
def test_a_clue_of_three_letters_in_the_first_row_is_no_title(variant, text, separator):
    rows = [[text, ".", text], [".", ".", "."]]
    puzzle = tapa_asp.parse("\n".join(map(separator.join, rows)), variants=variant)
    assert (puzzle.rows, puzzle.clues, puzzle.info) == (2, {(1, 1): text, (1, 3): text}, {})
    assert tapa_asp.parse(tapa_asp.convert(puzzle, "tapa")).clues == puzzle.clues


@pytest.mark.parametrize(
    "remarks",
    [
        "# Exported: 2026-01-03 10:00",
        "# Exported: 2026-01-03,,,",
        "# Exported: 3 May, 10:00, by Ann, v2",
        '"# Exported: May 3, 2026 - draft",,,',
        "#Exported from a sheet\n# Owner: Ann",
        "// Saved by Ann\nMy puzzle,,,\n# Page: 2",
    ],
)
@pytest.mark.parametrize(
    "grid", [",,13,\n3,,,1?\n,#,+,\n", CLEAN.replace(" ", ";"), CLEAN], ids=["csv", "dots", "typed"]
)
def test_comment_rows_above_a_grid_are_kept_as_text(remarks, grid):
    puzzle = tapa_asp.parse(f"{remarks}\n{grid}")
    assert puzzle.grid == GRID
    assert sorted("\n".join(puzzle.info.values()).split("\n")) == sorted(x.strip('",') for x in remarks.split("\n"))


@pytest.mark.parametrize("row", ["# xy . 3", "# abc - -", "#,abc,,3", "# xy yz 3"])
def test_a_mistyped_row_that_starts_with_a_shaded_cell_is_no_comment(row):
    rest = ",,,\n" if "," in row else ". . . .\n"
    assert error_of(tapa_asp.parse, f"{row}\n{rest}").startswith("<text>:1:")


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "saved",
    [
        ",,,,,\nMy puzzle,,,,,\n,,variant: pata,,,\n,,,,,\n,,3x4,,,\n,,,,13,\n,,3,,,1?\n,,,#,+,\n",
        ",,,,,\n,,My puzzle,,,\n,,variant: pata,,,\n,,.,.,13,.\n,,3,.,.,1?\n,,.,#,+,.\n",
        "My puzzle,,,\nvariant: pata,,,\n,3x4,,\n,,13,\n3,,,1?\n,#,+,\n",
    ],
    ids=["size", "dots", "centred size"],
)
def test_a_grid_may_start_in_any_row_and_column(saved, separator):
    puzzle = tapa_asp.parse(saved.replace(",", separator))
    assert (puzzle.grid, puzzle.title, puzzle.variants) == (GRID, "My puzzle", ("pata",))
    assert (puzzle.origin.warnings, puzzle.origin.notes) == ((), ())
