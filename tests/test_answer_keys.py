"""Answer keys: rows and columns, and what a rule file has them read."""

import re
from itertools import pairwise

import pytest
from support import ROOT, UNIQUE, error_of, run_here, tapa, tapa_json, write

import tapa_asp
from tapa_asp.model.answer_keys import key_lines_in
from tapa_asp.running.setter_tasks import Check, Vet
from tapa_asp.running.tasks import Solve

CORNER = "%@ answer: star/2\nstar(R,C) :- black(R,C), R = C.\n"


def keyed(puzzle, lines):
    return run_here(Vet(key_lines_in(lines)), puzzle)


def test_rows_and_columns_keep_the_order_in_which_they_are_asked_for():
    (report,) = tapa_json("check", write("a.tapa", UNIQUE), "--key", "C2, r2,4")
    assert (report["key"], report["key_lines"], report["key_rule"]) == ("21,22,4", ["c2", "r2", "r4"], None)
    puzzle = tapa_asp.parse(UNIQUE)
    assert tapa_asp.check(puzzle, key="r2,c5").key == tapa_asp.check(puzzle, key=[2, "c5"]).key == "22,1"
    assert keyed(tapa_asp.parse("# +\n" * 12), "c1,c2").key == "2,0"
    assert "column 6. Expected columns from 1 to 5" in error_of(tapa_asp.check, puzzle, key="c6")
    assert "as in r2,c5" in tapa("check", "a.tapa", "--key", "r2c5").stderr


def test_check_reads_the_lines_of_the_header_as_a_booklet_does():
    puzzle = tapa_asp.parse("key: c5, r4, 2\n" + UNIQUE)
    assert run_here(Check(), puzzle).key == "22,4,1"
    assert tapa_asp.parse(tapa_asp.convert(puzzle, "penpa")).params == puzzle.params
    report = run_here(Check(), tapa_asp.parse("key: c9\n" + UNIQUE))
    assert (report.sound, report.key) == (True, None)
    assert "column 9" in report.notes[0]


def values_along(solution, cells):
    values = {mark.arguments[:2]: str(mark.arguments[2]).strip('"') for mark in solution.marks}
    return "".join(values.get(cell, "1") for cell in cells if cell in solution.shaded)


def segments_along(solution, cells):
    linked = {mark.arguments for mark in solution.marks}
    steps = "".join("-" if (*one, *other) in linked else " " for one, other in pairwise(cells))
    return "".join(str(len(segment)) for segment in steps.split())


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("latin", values_along),
        ("black-holes", values_along),
        ("lits-pieces", values_along),
        ("like-loop", segments_along),
    ],
)
def test_a_built_in_key_reads_the_marks(name, read):
    puzzle = tapa_asp.load(ROOT / "puzzles" / name / "6x6.tapa")
    report = keyed(puzzle, "1 2 3 4 5 6 c1 c2 c3 c4 c5 c6")
    rows = [[(row, col) for col in range(1, 7)] for row in range(1, 7)]
    lines = [*rows, *zip(*rows, strict=True)]
    assert report.key == ",".join(read(report.solutions[0], cells) or "0" for cells in lines)
    assert report.key_rule.startswith("The key of a line is")
    assert not report.notes


def test_a_key_says_that_it_ignores_marks_until_some_file_reads_them():
    stars = write("stars.lp", CORNER)
    report = keyed(tapa_asp.parse(UNIQUE, rules=stars), "r2")
    assert report.key == "22"
    assert "ignores the marks star/2" in report.notes[0]
    key = write("key.lp", "#program key.\n% Its stars.\nkey_item(L,I,I) :- key_cell(L,I,R,C), star(R,C).")
    report = keyed(tapa_asp.parse(UNIQUE, rules=[stars, key]), "r2,c4,r1")
    assert (report.key, report.key_rule) == ("2,4,0", "Its stars.")
    assert not any("ignores" in note for note in report.notes)


def test_the_key_part_changes_no_solution_and_no_shortcut():
    rules = write("a.lp", "#program key.\n{ free }. :- clue(_,_). key_item(row(1),1,1).")
    result = run_here(Solve(2, stats=True), tapa_asp.parse(UNIQUE, rules=rules))
    assert result.status == "unique"
    classic = run_here(Solve(2, stats=True), tapa_asp.parse(UNIQUE))
    assert result.stats["shortcuts"] == classic.stats["shortcuts"]


def test_a_key_may_read_a_helper_that_only_the_constraints_decide():
    rules = write("a.lp", "{ pick(1..3) } = 1. :- not pick(2).\n#program key.\nkey_item(row(1),1,N) :- pick(N).")
    assert keyed(tapa_asp.parse(UNIQUE, rules=rules), "r1").key == "2"


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("{ key_item(row(1),1,1) }.", "does not decide its answer key"),
        ("item(1).", "no rule for key_item"),
        ("key_item(1,1,1).", r"row\(R\) or column\(C\)"),
        ("key_item(row(1),a,1).", "a number for I"),
        ('key_item(row(1),1,"1,2").', "no comma"),
        ("key_item(L,I,1) :- keycell(L,I,_,_).", "key_cell/4"),
    ],
)
def test_a_key_rule_that_gives_no_clear_key_is_refused(rule, message):
    puzzle = tapa_asp.parse(UNIQUE, rules=write("a.lp", f"#program key.\n{rule}"))
    assert re.search(f"(?s)a.lp.*{message}", error_of(tapa_asp.check, puzzle, key="r1"))


def test_a_key_rule_outside_its_part_gets_a_warning():
    puzzle = tapa_asp.parse(UNIQUE, rules=write("a.lp", "key_item(row(1),1,1)."))
    assert "#program key." in keyed(puzzle, "r1").warnings[0]
