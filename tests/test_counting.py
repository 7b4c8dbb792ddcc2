"""Counts, shares and samples, by sweep and by search."""

import shutil
from collections import Counter
from random import Random

import pytest
from checker import VARIANTS, Grid, is_solution
from random_grids import random_grid
from support import (
    BROKEN,
    ROOT,
    UNCOUNTABLE,
    UNIQUE,
    error_of,
    long,
    needs_shared,
    puzzle_of,
    records,
    sampled,
    solved_walls,
    tapa,
    tapa_json,
    write,
)
from sweeping import sweep_agrees

import tapa_asp
from tapa_asp.counting import counter, counts
from tapa_asp.model.events import Found
from tapa_asp.solver.problem import Problem

ONLY_SEARCH = {
    *("like-loop", "visit-all", "latin", "black-holes", "lits-pieces", "twopa", "tapa-and-pata", "regional-match"),
    *("cipher", "elimination", "patapa", "compound", "place", "easy-as", "hidden-frame"),
    *("trimino", "lits", "lits-regions", "pentapa", "pentopool"),
}
# It changes no solution, but the sweep cannot follow it.
FREE_CHOICE = "{ spare(1..2) }.\n:- spare(1), spare(2), black(1,1).\n"
MANY = ". . . .\n. . . .\n. . . .\n. . . .\n"


def empty(rows, cols):
    return (". " * cols + "\n") * rows


def shares_of(walls, rows, cols):
    shares = Counter(cell for wall in walls for cell in wall)
    return tuple(tuple(shares[row, col] for col in range(1, cols + 1)) for row in range(1, rows + 1))


@pytest.mark.parametrize("variants", sampled([(), *((name,) for name in VARIANTS)], 8), ids=str)
def test_the_sweep_agrees_with_search_on_a_variant(variants):
    random, swept = Random(str(variants)), 0
    for trial in range(4):
        holes = {"most_holes": 2} if trial % 2 and variants != ("dissected",) else {}
        puzzle = tapa_asp.parse(random_grid(random, variants, **holes).text())
        swept += sweep_agrees(puzzle, solved_walls(puzzle), random)
    assert (swept < 4) == bool(ONLY_SEARCH.intersection(variants))


def test_both_methods_give_the_same_count_and_shares():
    walls = solved_walls(puzzle := tapa_asp.parse(MANY))
    swept = tapa_asp.count(puzzle, shares=True)
    searched = tapa_asp.count(tapa_asp.parse(MANY, rules=write("free.lp", FREE_CHOICE)), shares=True)
    assert (swept.method, searched.method) == ("sweep", "search")
    assert (
        (swept.count, swept.shaded_in) == (searched.count, searched.shaded_in) == (len(walls), shares_of(walls, 4, 4))
    )


def test_shares_count_the_cells_that_every_solution_has():
    text = "3 . . .\n" + empty(5, 4)
    walls, result = solved_walls(puzzle := tapa_asp.parse(text)), tapa_asp.count(puzzle, shares=True)
    assert (result.method, result.count, result.shaded_in) == ("sweep", len(walls), shares_of(walls, 6, 4))


def test_a_large_count_is_exact_in_json_and_readable_in_text():
    (result,) = tapa_json("count", write("a.tapa", empty(10, 10)))
    assert (result["count"], result["method"], result["complete"]) == (35908697917492590578914, "sweep", True)
    assert "35,908,697,917,492,590,578,914 (about 3.59e22) solutions" in tapa("count", "a.tapa").stdout


@needs_shared
@long
def test_the_large_counts_of_the_corpus():
    for record in records("corpus/large-counts.jsonl"):
        result = tapa_asp.count(puzzle_of(record))
        assert (result.count, result.complete) == (record["count"], True), record["id"]


@pytest.mark.parametrize(("limit", "count", "complete"), [(7, 7, False), (10**5, 10**5, False), (10**6, 318889, True)])
def test_a_limit_holds_under_both_methods(limit, count, complete):
    result = tapa_asp.count(tapa_asp.parse(empty(5, 5)), limit=limit)
    assert (result.count, result.complete) == (count, complete)


def test_shares_under_a_limit_are_among_the_solutions_that_were_counted():
    result = tapa_asp.count(tapa_asp.parse("# .\n" + empty(9, 2)), limit=3, shares=True)
    assert (result.count, result.complete, result.shaded_in[0][0]) == (3, False, 3)


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        (FREE_CHOICE, "mine.lp:2: it rests on more than the shading, such as a free choice in mine"),
        ("off(connected) :- black(1,1).", "connected: it is edited, or holds only sometimes"),
        ("odd :- black(1,1), black(4,4), not odd.", "mine.lp:1: it rests on more than the shading"),
    ],
)
def test_stats_say_what_ruled_the_sweep_out(rule, reason):
    (result,) = tapa_json("count", write("a.tapa", MANY), "--rules", write("mine.lp", rule), "--stats")
    assert result["count"] == len(solved_walls(tapa_asp.parse(MANY, rules="mine.lp")))
    assert (result["method"], reason in result["stats"]["no_sweep"]) == ("search", True)


def test_without_the_connected_wall_the_sweep_knows_nothing_of_it():
    result = tapa_asp.count(tapa_asp.parse(empty(8, 8), rules=write("free.lp", "off(connected). off(no_pool).")))
    assert (result.count, result.method) == (2**64, "sweep")


@long
def test_a_grid_that_is_too_wide_falls_back_and_says_so():
    (result,) = tapa_json("count", write("a.tapa", UNCOUNTABLE), "--limit", "60000")
    assert (result["count"], result["complete"], result["method"]) == (60000, False, "search")
    assert "too wide" in result["notes"][0]


@pytest.mark.parametrize("memory", ["200", "330"])
def test_a_sweep_that_outgrows_the_memory_limit_falls_back(memory):
    (result,) = tapa_json("count", write("a.tapa", empty(15, 15)), "--limit", "60000", "--memory", memory)
    assert (result["count"], result["method"], "too wide" in result["notes"][0]) == (60000, "search", True)


def test_a_long_sweep_gives_way_to_a_search_that_ends(monkeypatch):
    monkeypatch.setattr(counter, "_SECONDS_TO_A_PAUSE", 0)
    list((counting := counter.Counting(Problem(puzzle := tapa_asp.parse(MANY)))).take(None))
    assert (counting.sweep, counting.count, counting.complete) == (None, len(solved_walls(puzzle)), True)


def test_a_sweep_that_is_cut_short_gives_a_lower_bound():
    (result,) = tapa_json("count", write("a.tapa", empty(16, 16)), "--timeout", "0.7")
    assert (result["status"], result["complete"]) == ("timeout", False)


@pytest.mark.parametrize(("rule", "method"), [("", "sweep"), (FREE_CHOICE, "search")])
def test_samples_are_even(rule, method, monkeypatch):
    for module in (counter, counts):
        monkeypatch.setattr(module, "LONGER_SEARCH", 1)
    puzzle = tapa_asp.parse(empty(2, 9), rules=write("a.lp", rule))
    walls = [solution.line for solution in tapa_asp.solutions(puzzle)]
    events = list(counts.sample(Problem(puzzle), 12 * len(walls), 1, False))
    drawn = Counter(event for event in events if isinstance(event, str))
    assert (drawn.total(), drawn.keys() <= set(walls)) == (12 * len(walls), True)
    assert (Found(count=len(walls), method="sweep") in events) == (method == "sweep")
    # Pearson's statistic has this mean and variance. Draws that avoid repeats would fall below, and a bias above.
    statistic = sum((drawn[wall] - 12) ** 2 / 12 for wall in walls)
    assert abs(statistic - len(walls)) < 4 * (2 * len(walls)) ** 0.5


def test_a_seed_gives_the_same_sample_again():
    first = tapa_asp.sample(puzzle := tapa_asp.parse(empty(8, 8)), 3)
    assert all(is_solution(Grid.of(puzzle), solution.shaded) for solution in first.solutions)
    (again,) = tapa_json("solve", write("a.tapa", empty(8, 8)), "--sample", "3", "--seed", first.seed)
    assert again["solutions"] == [list(solution.rows) for solution in first.solutions]
    assert tapa_asp.sample(puzzle, 3, seed=first.seed + 1).solutions != first.solutions


def test_samples_of_one_solution_and_of_none():
    result = tapa_asp.sample(tapa_asp.parse(UNIQUE), 3)
    assert (result.status, len(result.solutions), len(set(result.solutions))) == ("unique", 3, 1)
    assert tapa("solve", write("a.tapa", BROKEN), "--sample", "3").returncode == 1
    assert "Expected 1 to" in error_of(tapa_asp.sample, tapa_asp.parse(UNIQUE), 0)


def test_a_sample_that_cannot_be_fair_is_refused(monkeypatch):
    monkeypatch.setattr(counts, "_MOST_LISTED", 2000)
    problem = Problem(tapa_asp.parse(MANY, rules=write("free.lp", FREE_CHOICE)))
    assert "cannot draw evenly" in error_of(list, counts.sample(problem, 1, 0, False))


def test_the_heat_map_has_the_shares():
    write("a.tapa", "2 . .\n. . .\n")
    (result,) = tapa_json("count", "--shares", "a.tapa")
    walls = solved_walls(tapa_asp.load("a.tapa"))
    assert result["shaded_in"] == list(map(list, shares_of(walls, 2, 3)))
    percents = [f"{share / len(walls):.0%}" for row in result["shaded_in"] for share in row]
    assert tapa("count", "--shares", "a.tapa").stdout.split()[-6:] == ["2", *percents[1:]]
    assert f"among {len(walls)}" in tapa("count", "--shares", "a.tapa", "--format", "svg").stdout


@pytest.mark.parametrize(
    ("name", "more", "method"),
    [
        ("base.lp", ":- black(1,1), black(2,2).", "sweep"),
        ("base.lp", "reached(R,C) :- black(R,C), R = 1.", "search"),
    ],
)
def test_counting_follows_an_edit_to_the_shipped_rules(name, more, method):
    for folder in ("asp", "tapa_asp"):
        shutil.copytree(ROOT / folder, folder)
    with open(f"asp/{name}", "a", encoding="utf-8") as file:
        file.write(f"\n{more}\n")
    (counted,), (listed,) = tapa_json("count", write("a.tapa", MANY)), tapa_json("solve", "--all", "a.tapa")
    assert (counted["count"], counted["method"]) == (listed["count"], method)
    assert counted["count"] != tapa_asp.count(tapa_asp.parse(MANY)).count


def test_a_sweep_over_no_open_cell_still_asks_the_rules():
    assert sweep_agrees(tapa_asp.parse("1", rules=write("a.lp", "off(connected).")), set(), Random(0))
