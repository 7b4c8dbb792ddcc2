"""The checker itself, against counts and solutions from elsewhere."""

import subprocess
import sys

import pytest
from checker import CONTEST_VARIANTS, all_solutions, is_solution, read, read_solution
from support import CONTEST_COUNTS, ROOT, needs_shared, records, thinned


def test_the_checker_imports_nothing_of_the_product():
    script = "import sys, checker; sys.exit('tapa_asp' in sys.modules or 'clingo' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT / "tests").returncode == 0


@pytest.mark.parametrize("name", thinned(CONTEST_VARIANTS, 4))
def test_the_checker_finds_the_recorded_counts(name):
    mine = [record for record in CONTEST_COUNTS if record["id"].rpartition("-")[0] == name]
    assert len(mine) == 4
    for record in thinned(mine, 4):
        walls = all_solutions(read(record["text"]))
        assert len(walls) == record["count"], record["id"]
        assert read_solution(record["solution"], record["marks"]) in walls, record["id"]


def test_a_recorded_solution_is_none_without_one_of_its_marks_or_with_a_stray_one():
    for record in CONTEST_COUNTS:
        grid, wall = read(record["text"]), read_solution(record["solution"], record["marks"])
        assert is_solution(grid, wall), record["id"]
        assert not any(is_solution(grid, wall ^ {mark}) for mark in [*record["marks"], "mass(1,1,9)"]), record["id"]


@needs_shared
def test_a_published_solution_is_none_with_any_cell_changed():
    for record in records("corpus/published-contest.jsonl"):
        grid, wall = read(record["text"]), read_solution(record["solution"], record["marks"])
        assert is_solution(grid, wall), record["id"]
        assert not any(is_solution(grid, wall ^ {cell}) for cell in grid.cells), record["id"]
