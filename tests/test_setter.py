"""check and hint, against exhaustive search."""

from dataclasses import replace
from random import Random

import pytest
from checker import Grid, all_solutions, is_solution
from checker.hint_paths import assert_fields_agree
from random_grids import random_grid
from support import BROKEN, LOOSE, UNIQUE, error_of, thinned, trials, write

import tapa_asp
from tapa_asp.setter.erasing import clashing_items
from tapa_asp.solver.clues import queries
from tapa_asp.solver.problem import Problem

VARIANTS = [(), ("equal",), ("row",), ("islands",), ("pata",), ("bw",), ("cipher",), ("transparent",), ("1-n",)]
VARIANTS += [("line", "balance"), ("toroidal",), ("knapp-daneben",)]
SIZES = ((3, 4), (4, 3), (3, 3))


def with_answer(grid, marks):
    return grid.text() + "answer:\n" + grid.table({cell: "#" if dark else "+" for cell, dark in marks.items()})


def assert_minimal_clash(grid, conflict):
    assert not all_solutions(grid.keeping(conflict))
    assert all(all_solutions(grid.keeping(set(conflict) - {cell})) for cell in conflict)
    assert bool(conflict) == bool(all_solutions(grid.keeping(())))


@pytest.mark.parametrize("variants", thinned(VARIANTS, 5), ids=str)
def test_check_agrees_with_exhaustive_search(variants):
    random, seen = Random(str(variants)), set()
    # One more clue leaves equal with an odd number of cells to halve.
    outcomes = {"none", "unique", "multiple", *["suggestion"] * (variants != ("equal",))}
    for trial in range(60):
        if seen == outcomes and trial >= trials(8, 14):
            break
        grid = random_grid(random, variants, 4, SIZES)
        while trial % 4 == 0 and len(walls := sorted(map(sorted, all_solutions(grid)))) > 1:
            cell = min(set(walls[0]) ^ set(walls[1]))
            if cell in grid.clues:
                break
            grid = replace(grid, givens={**grid.givens, cell: cell in walls[0]})
        report, walls = tapa_asp.check(tapa_asp.parse(grid.text())), all_solutions(grid)
        seen.add(report.status)
        assert report.status == ("none", "unique", "multiple")[min(len(walls), 2)], grid.text()
        if not walls:
            assert_minimal_clash(grid, report.conflict)
            assert report.conflict_rules
            continue
        colours = {cell: {cell in wall for wall in walls} for cell in grid.cells}
        marks = {cell: "?" if len(both) == 2 else ".#"[both.pop()] for cell, both in colours.items()}
        assert list(report.common) == grid.table(marks).replace(" ", "").split()
        if len(walls) == 1:
            rest = {cell: grid.keeping({*grid.clues, *grid.givens} - {cell}) for cell in grid.clues}
            assert set(report.redundant) == {cell for cell in rest if len(all_solutions(rest[cell])) == 1}, grid.text()
        elif added := report.suggestion:
            seen.add("suggestion")
            left = len(all_solutions(replace(grid, clues={**grid.clues, added.cell: added.clue})))
            assert 0 < left < len(walls), grid.text()
            assert added.settles == (left == 1), grid.text()
    assert seen == outcomes


@pytest.mark.parametrize("variants", thinned(VARIANTS, 5), ids=str)
def test_an_answer_is_right_exactly_if_it_obeys_the_rules(variants):
    random = Random(str(variants))
    for _ in range(6):
        grid = replace(random_grid(random, variants, 3, SIZES), givens={})
        wall = set(random.choice(sorted(map(sorted, all_solutions(grid))) or [[]]))
        wall ^= set(random.sample(grid.cells, random.randint(0, 1)))
        report = tapa_asp.check(tapa_asp.parse(with_answer(grid, dict.fromkeys(wall, True))))
        assert report.answer == ("right" if is_solution(grid, wall) else "wrong"), grid.text()
        assert bool(report.faults) == (report.answer == "wrong")


def test_a_wrong_answer_names_each_rule_and_its_place():
    text = "variant: line\n. . . .\n. 13 . .\n. . . .\n. . . .\nanswer:\n# # # #\n. . # #\n. . . .\n# . . .\n"
    rule = write("mine.lp", "% No corner is shaded.\n:- black(R,1), rows(R).\nwhite(1,1).\n")
    faults = {fault.rule: fault for fault in tapa_asp.check(tapa_asp.parse(text, rules=rule)).faults}
    assert {name.rpartition("/")[2]: fault.cells for name, fault in faults.items()} == {
        "no_pool": ((1, 3), (1, 4), (2, 3), (2, 4)),
        "clues": ((2, 2),),
        "connected": ((4, 1),),
        "line": ((1, 1), (1, 2), (1, 3), (1, 4)),
        "mine.lp:2": ((4, 1),),
        "mine.lp:3": ((1, 1),),
    }
    assert "No corner is shaded." in [fault.description for fault in faults.values()]


def test_a_clash_names_a_users_constraint_by_file_and_line():
    rule = write("mine.lp", ":- black(3,3).\n:- black(1,2).\n")
    report = tapa_asp.check(tapa_asp.parse("3 . .\n. . .\n. . .", rules=rule))
    assert report.conflict == ((1, 1),)
    assert [fault.rule.rpartition("/")[2] for fault in report.conflict_rules] == ["clues", "mine.lp:2"]


def test_the_answer_key():
    assert tapa_asp.check(tapa_asp.parse(UNIQUE), key_rows=[2, 4]).key == "22,4"
    assert tapa_asp.check(tapa_asp.parse("# " * 12 + "\n" + "+ " * 12), key_rows=[1, 2]).key == "2,0"
    assert "row 5" in error_of(tapa_asp.check, tapa_asp.parse(UNIQUE), key_rows=[5])


@pytest.mark.parametrize("variants", thinned(VARIANTS, 3), ids=str)
def test_hints_end_at_the_cells_common_to_all_solutions(variants):
    random = Random(str(variants))
    for _ in range(8):
        grid = random_grid(random, variants, 3, SIZES)
        hints, walls = tapa_asp.hint(tapa_asp.parse(grid.text()), whole_path=True), all_solutions(grid)
        always = frozenset.intersection(*walls) if walls else set()
        assert {cell for step in hints.steps for cell in step.shade} == always - set(grid.givens), grid.text()
        assert not any(cell in wall for step in hints.steps for cell in step.white for wall in walls)
        assert hints.stuck == (len(walls) != 1)
        for step in hints.steps:
            assert_fields_agree(step)


def test_a_hint_starts_from_the_answer_and_points_out_a_wrong_mark_first():
    grid = Grid.of(tapa_asp.parse(UNIQUE))
    (first,) = tapa_asp.hint(tapa_asp.parse(UNIQUE)).steps
    (second,) = tapa_asp.hint(tapa_asp.parse(with_answer(grid, dict.fromkeys(first.shade, True)))).steps
    assert first.kind == "one clue"
    assert not set(first.shade) & set(second.shade)
    wrong = tapa_asp.hint(tapa_asp.parse(with_answer(grid, {(1, 2): False})))
    assert (wrong.stuck, wrong.steps[0].kind, wrong.steps[0].shade) == (True, "wrong mark", ((1, 2),))


def test_marks_that_are_only_wrong_together():
    grid = Grid.of(tapa_asp.parse(LOOSE))
    hints = tapa_asp.hint(tapa_asp.parse(with_answer(grid, {(1, 1): True, (1, 2): False, (2, 1): False, (3, 3): True})))
    assert hints.stuck
    assert "no solution has all of" in hints.steps[0].text


def test_no_hint_for_a_puzzle_without_a_solution():
    hints = tapa_asp.hint(tapa_asp.parse(BROKEN))
    assert (hints.status, hints.steps, hints.stuck) == ("none", (), True)


def test_a_clash_among_many_clues_is_found_in_few_searches(monkeypatch):
    """Any proof may blame all items, as clingo's does when the last assumption is false already."""
    clues = {(row, col): "?" for row in range(2, 24, 3) for col in range(2, 24, 3)}
    puzzle = tapa_asp.empty(24, 24).edited({**clues, (24, 24): "8"})
    asked = []

    def blame_all(self, items):
        asked.append(items)
        return set(items)

    monkeypatch.setattr(queries._ByClauses, "blamed", blame_all)
    assert [item.cell for item in clashing_items(Problem(puzzle))] == [(24, 24)]
    assert len(asked) < len(clues) / 2
