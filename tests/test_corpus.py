"""The bundled puzzles, and the shared corpus where it is present."""

from collections import Counter

import pytest
from checker import CONTEST_VARIANTS, VARIANTS, Grid, is_solution, read, read_solution
from support import (
    CONTEST_COUNTS,
    ROOT,
    SHARED,
    long,
    needs_shared,
    parts_of,
    puzzle_of,
    records,
    sampled,
    solved_walls,
    tapa,
    tapa_json,
    thinned,
)

import tapa_asp
from tapa_asp.setter.needless import needless_variants
from tapa_asp.solver.problem import Problem

BUNDLED = sorted((ROOT / "puzzles").rglob("*.tapa"))
SOLVED = records("corpus/published.jsonl") + records("corpus/made.jsonl")
SHARES = range(8)


@pytest.mark.parametrize("path", thinned(BUNDLED, 7), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_bundled_puzzle_has_one_solution_which_obeys_the_rules(path):
    puzzle = tapa_asp.load(path)
    result = tapa_asp.solve(puzzle)
    assert (result.status, result.warnings) == ("unique", ())
    assert is_solution(read(path.read_text("utf-8")), parts_of(result.solutions[0]))


def test_each_bundled_puzzle_needs_its_variant():
    for puzzle in thinned(filter(lambda puzzle: puzzle.variants, tapa_asp.load_all(ROOT / "puzzles")), 9):
        (solution,) = tapa_asp.solve(puzzle).solutions
        assert needless_variants(Problem(puzzle), solution.variables) == (), puzzle.origin.label


@long
def test_each_bundled_puzzle_can_be_solved_by_reasoning():
    small = [puzzle for puzzle in tapa_asp.load_all(ROOT / "puzzles") if len(puzzle.cells) <= 24 * 24]
    grades = {puzzle.origin.label: tapa_asp.hint(puzzle, whole_path=True).difficulty for puzzle in sampled(small, 30)}
    assert [label for label, grade in grades.items() if grade not in ("easy", "medium", "hard")] == []


def test_each_variant_has_bundled_puzzles():
    counts = Counter(name for puzzle in tapa_asp.load_all(ROOT / "puzzles") for name in puzzle.variants)
    assert [name for name in VARIANTS if counts[name] < (1 if name in CONTEST_VARIANTS else 2)] == []


@needs_shared
@pytest.mark.parametrize("share", thinned(SHARES, 8))
def test_corpus_puzzles_have_their_status_and_solution(share):
    for record in SOLVED[share :: len(SHARES)]:
        result = tapa_asp.solve(puzzle := puzzle_of(record))
        assert result.status in {"solvable": ("unique", "multiple")}.get(record["status"], (record["status"],))
        assert all(is_solution(Grid.of(puzzle), solution.shaded) for solution in result.solutions), record["id"]
        if record["status"] == "unique":
            assert list(result.solutions[0].rows) == record["solution"], record["id"]


@needs_shared
def test_corpus_counts():
    for record in records("corpus/counts.jsonl"):
        result = tapa_asp.count(puzzle_of(record))
        assert (result.count, result.complete) == (record["count"], True), record["id"]


@needs_shared
@long
def test_published_puzzles_of_further_variants():
    for record in records("corpus/published-variants.jsonl"):
        puzzles = [
            puzzle_of(record),
            *([tapa_asp.load(record["url"], variants=record["variants"])] if "url" in record else []),
        ]
        for puzzle in puzzles:
            (solution,) = (result := tapa_asp.solve(puzzle)).solutions
            assert (result.status, list(solution.rows), list(solution.marks)) == (
                "unique",
                record["solution"],
                record.get("marks", []),
            ), record["id"]
            assert is_solution(Grid.of(puzzle), parts_of(solution)), record["id"]


@needs_shared
def test_counts_on_further_boards_and_variants():
    for record in records("corpus/variant-counts.jsonl"):
        result = tapa_asp.count(tapa_asp.parse(record["text"]))
        assert (result.count, result.complete, result.warnings) == (record["count"], True, ()), record["id"]


@pytest.mark.parametrize("record", thinned(CONTEST_COUNTS, 8), ids=lambda record: record["id"])
def test_counts_of_the_contest_variants(record):
    puzzle = tapa_asp.parse(record["text"])
    result, walls = tapa_asp.count(puzzle), solved_walls(puzzle, plain=True)
    assert (result.count, result.complete, result.warnings) == (record["count"], True, ())
    assert len(walls) == len(set(walls)) == record["count"]
    assert read_solution(record["solution"], record["marks"]) in walls


@needs_shared
@pytest.mark.parametrize("plain", [False, True])
def test_published_puzzles_of_the_contest_variants(plain):
    for record in records("corpus/published-contest.jsonl"):
        result = tapa_asp.solve(tapa_asp.parse(record["text"]), plain=plain)
        assert (result.status, result.warnings) == ("unique", ()), record["id"]
        assert list(result.solutions[0].rows) == record["solution"], record["id"]
        assert sorted(result.solutions[0].marks) == sorted(record["marks"]), record["id"]


@needs_shared
@long
def test_faults_reported_against_other_tools():
    for record in records("corpus/reported-faults.jsonl"):
        if "count" in record:
            (found,) = tapa_json("count", record["source"])
            assert (found["count"], found["grid"]) == (record["count"], record["grid"]), record["lesson"]
        else:
            assert tapa("count", record["source"]).returncode == record["exit"], record["lesson"]


@needs_shared
def test_samples_read_as_expected():
    for record in records("samples/expected.jsonl"):
        puzzle = tapa_asp.load(SHARED / "samples" / record["file"], index=record["index"])
        assert (list(puzzle.variants), puzzle.grid) == (record["variants"], record["grid"]), record["file"]


@needs_shared
def test_puzzlink_codes_match_the_published_table():
    rows = [line.split("\t") for line in (SHARED / "puzzlink-clues.tsv").read_text().splitlines()]
    assert len(rows) == 126
    for clue, code, *_ in rows:
        assert sorted(tapa_asp.load(f"tapa/1/1/{code}").clues[1, 1]) == sorted(clue)
