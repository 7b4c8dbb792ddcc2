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
    run_here,
    sampled,
    solved_walls,
    tapa,
    tapa_json,
    write,
)
from sweeping import BLACK, NO_SWEEP, assert_answers, sweep_agrees, sweeping_early

import tapa_asp
from tapa_asp.counting import choosing, counts, listing
from tapa_asp.counting.question import Question
from tapa_asp.counting.sweep import diagrams, sweeping
from tapa_asp.counting.sweep.constraints import Constraints
from tapa_asp.model.results import Scope
from tapa_asp.running import tasks
from tapa_asp.solver.problem import Problem

# One of their constraints may rest on too many free helpers for a sweep.
MAY_SEARCH = {"cipher", "compound", "place", "easy-as", "lits-pieces", "lits", "lits-regions", "pentapa", "pentopool"}
MANY = ". . . .\n. . . .\n. . . .\n. . . .\n"


def empty(rows, cols):
    return (". " * cols + "\n") * rows


def shares_of(walls, rows, cols):
    shares = Counter(cell for wall in walls for cell in wall)
    return tuple(tuple(shares[row, col] for col in range(1, cols + 1)) for row in range(1, rows + 1))


@pytest.mark.parametrize("variants", sampled([(), *((name,) for name in VARIANTS)], 12), ids=str)
def test_the_sweep_agrees_with_search_on_a_variant(variants):
    random = Random(str(variants))
    swept = 0
    for query in range(4):
        holes = {"most_holes": 2} if query % 2 and variants != ("dissected",) else {}
        puzzle = tapa_asp.parse(random_grid(random, variants, **holes).text())
        swept += sweep_agrees(puzzle, solved_walls(puzzle), random)
    assert swept == 4 or MAY_SEARCH.intersection(variants)


# Each ties its helpers across the grid: by a condition on the shading, with none, through a sum and through a loop.
CHOICES = (
    "{ pair(R,C,R2,C2) } :- black(R,C), adjacent(R,C,R2,C2), black(R2,C2), (R,C) < (R2,C2).\n"
    ":- black(R,C), #count { A,B : pair(R,C,A,B); A,B : pair(A,B,R,C) } != 1.",
    "{ lamp(R,C) } :- cell(R,C).\n:- lamp(R,C), black(R,C).\n:- lamp(R,C), adjacent(R,C,A,B), lamp(A,B).\n"
    ":- black(R,C), not lamp(A,B) : adjacent(R,C,A,B).",
    "{ red(R,C) } :- black(R,C).\n:- cell(R,_), #sum { 1,C : red(R,C); -1,C : black(R,C), not red(R,C) } != 0.\n"
    ":- red(R,C), red(R+1,C).",
    "{ up(R,C) } :- white(R,C).\nlit(1,C) :- up(1,C).\nlit(A,B) :- lit(R,C), adjacent(R,C,A,B), up(A,B).\n"
    ":- up(R,C), up(R+1,C+1), up(R,C+1).\n:- not lit(R,_) : rows(R).",
    "{ side(0..1) } = 1.\n:- black(R,C), black(R,C+1), side(R\\2).",
)


@pytest.mark.parametrize("rule", CHOICES)
@pytest.mark.parametrize("most_if_local", [0, 5, 16])
def test_a_solution_counts_once_however_its_helpers_can_be_chosen(rule, most_if_local, monkeypatch):
    monkeypatch.setattr(diagrams, "_MOST_VARIABLES_IF_LOCAL", most_if_local)
    random = Random(most_if_local)
    text = random.choice([empty(3, 4), ". . . .\n. . . 2\n. ~ . .\n", ". # .\n" + empty(3, 3)])
    puzzle = tapa_asp.parse(text, rules=write("a.lp", rule))
    walls = solved_walls(puzzle, plain=True)
    assert walls
    assert sweep_agrees(puzzle, walls, random)


@long
def test_a_wall_that_is_cut_into_pieces_is_swept():
    puzzle = tapa_asp.empty(4, 4, variants="trimino")
    assert assert_answers(puzzle, solved_walls(puzzle), Scope(up_to_symmetry=True), BLACK) == {"sweep", "search"}


def test_large_diagrams_let_the_search_go_first(monkeypatch):
    monkeypatch.setattr(sweeping, "_NODES_AT_FIRST", 64)
    few = run_here(tasks.Count(None), tapa_asp.parse(MANY))
    many = run_here(tasks.Count(None), tapa_asp.empty(5, 5))
    assert (few.method, few.count, many.method, many.count) == ("search", 3755, "sweep", 318889)


def test_counts_of_many_digits_are_exact():
    # Each row has 3 shadings, whatever the others have.
    rules = write("a.lp", "off(connected). :- black(R,1), black(R,2).")
    result = tapa_asp.count(tapa_asp.parse(empty(70, 2), rules=rules), shares=True)
    assert (result.count, set(result.shaded_in)) == (3**70, {(3**69, 3**69)})
    assert tapa_asp.count(tapa_asp.parse(empty(70, 2), rules=rules)).count == 3**70


def test_both_methods_give_the_same_count_and_shares():
    puzzle = tapa_asp.parse(MANY)
    walls = solved_walls(puzzle)
    swept = tapa_asp.count(puzzle, shares=True)
    searched = tapa_asp.count(tapa_asp.parse(MANY, rules=write("free.lp", NO_SWEEP)), shares=True)
    assert (swept.method, searched.method) == ("sweep", "search")
    assert swept.count == searched.count == len(walls)
    assert swept.shaded_in == searched.shaded_in == shares_of(walls, 4, 4)


def test_shares_count_the_cells_that_every_solution_has():
    puzzle = tapa_asp.parse("3 . . .\n" + empty(5, 4))
    walls = solved_walls(puzzle)
    result = tapa_asp.count(puzzle, shares=True)
    assert (result.method, result.count, result.shaded_in) == ("sweep", len(walls), shares_of(walls, 6, 4))


def test_a_large_count_is_exact_in_json_and_readable_in_text():
    (result,) = tapa_json("count", write("a.tapa", empty(10, 10)))
    assert (result["count"], result["method"], result["complete"]) == (35908697917492590578914, "sweep", True)
    # Without the rules of the wall, each of the 2**81 shadings is a solution, which is quick to count.
    done = tapa("count", "--size", "9x9", "--rules", write("free.lp", "off(connected). off(no_pool)."))
    assert "2,417,851,639,229,258,349,412,352 (about 2.42e24) solutions" in done.stdout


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
        (NO_SWEEP, "mine.lp:1: it depends on its own negation, or is an #edge"),
        (
            "{ x(1..33) }.\n:- #count { N : x(N) } < 2, black(1,1).",
            "mine.lp:2: it ties more than 32 free choices in mine",
        ),
        ("odd :- black(1,1), black(4,4), not odd.", "mine.lp:1: it depends on its own negation"),
        ("{ x }. extend(joined). joined(1,1,3,3) :- x.", "what is counted or joined rests on a free choice"),
        ("%@ answer: a/1\n{ a(1) }. a(2) :- a(1). a(1) :- a(2).", "a mark of the answer rests on itself"),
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
    monkeypatch.setattr(counts, "PATIENCE", choosing.Patience(seconds=0))
    result = run_here(tasks.Count(None), tapa_asp.parse(MANY))
    assert (result.method, result.count, result.complete) == ("search", 3755, True)


def test_a_sweep_that_is_cut_short_gives_a_lower_bound():
    (result,) = tapa_json("count", write("a.tapa", empty(16, 16)), "--timeout", "0.7")
    assert (result["status"], result["complete"]) == ("timeout", False)


@pytest.mark.parametrize(("rule", "method"), [("", "sweep"), (NO_SWEEP, "search")])
def test_samples_are_even(rule, method):
    puzzle = tapa_asp.parse(empty(2, 9), rules=write("a.lp", rule))
    walls = [solution.line for solution in tapa_asp.solutions(puzzle)]
    with sweeping_early():
        result = run_here(tasks.Sample(12 * len(walls), 1), puzzle)
    drawn = Counter(solution.line for solution in result.solutions)
    assert (drawn.total(), drawn.keys() <= set(walls)) == (12 * len(walls), True)
    assert result.method == method
    # Pearson's statistic has this mean and variance. Draws that avoid repeats would fall below, and a bias above.
    statistic = sum((drawn[wall] - 12) ** 2 / 12 for wall in walls)
    assert abs(statistic - len(walls)) < 4 * (2 * len(walls)) ** 0.5


def test_a_seed_gives_the_same_sample_again():
    puzzle = tapa_asp.parse(empty(8, 8))
    first = tapa_asp.sample(puzzle, 3)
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
    monkeypatch.setattr(listing, "_MOST_LISTED", 2000)
    problem = Problem(tapa_asp.parse(MANY, rules=write("free.lp", NO_SWEEP)))
    assert "cannot pick a fair sample" in error_of(list, listing.sample(problem, 1, 0, False))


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
        ("base.lp", "wall_reaches(R,C) :- black(R,C), R = 1.", "sweep"),
        ("base.lp", ":- not odd, black(1,1). odd :- not odd, black(1,2).", "search"),
    ],
)
def test_counting_follows_an_edit_to_the_shipped_rules(name, more, method):
    for folder in ("asp", "tapa_asp"):
        shutil.copytree(ROOT / folder, folder)
    with open(f"asp/{name}", "a", encoding="utf-8") as file:
        file.write(f"\n{more}\n")
    (counted,) = tapa_json("count", write("a.tapa", MANY))
    (listed,) = tapa_json("solve", "--all", "a.tapa")
    assert (counted["count"], counted["method"]) == (listed["count"], method)
    assert counted["count"] != tapa_asp.count(tapa_asp.parse(MANY)).count


def test_a_sweep_over_no_open_cell_still_asks_the_rules():
    assert sweep_agrees(tapa_asp.parse("1", rules=write("a.lp", "off(connected).")), set(), Random(0))


WHITE_AREA = "in(R2,C2) :- in(R,C), adjacent(R,C,R2,C2), white(R2,C2).\n:- white(R,C), not in(R,C).\n"


@pytest.mark.parametrize(
    ("rule", "areas"),
    [
        ("in(R,C) :- white(R,C), not white(A,B) : cell(A,B), (A,B) < (R,C).\n" + WHITE_AREA, 2),
        ("in(1,C) :- white(1,C).\n" + WHITE_AREA, 2),
        ("in(2,2) :- white(2,2), black(3,3).\n" + WHITE_AREA, 2),
        ("in(1,C) :- white(1,C), black(3,C).\n" + WHITE_AREA.replace(").\n", "), black(3,R+R2-1).\n", 1), 2),
        # One way only, so that just the last row is an area.
        ("in(1,C) :- white(1,C).\n" + WHITE_AREA.replace(").\n", "), R2 >= R.\n", 1), 2),
        # Through a shaded cell, with a rule that reads what is reached, and with steps that differ by direction.
        ("in(1,C) :- black(2,C).\n" + WHITE_AREA, 1),
        ("in(1,1) :- white(1,1). :- in(3,3), black(2,2).\n" + WHITE_AREA, 1),
        ("in(1,1) :- white(1,1).\n" + WHITE_AREA.replace(").\n", "), not black(2,R2).\n", 1), 1),
        ("off(connected) :- black(1,1).", 0),
    ],
)
def test_a_rule_about_connected_cells_is_known_by_its_shape(rule, areas):
    for text in (empty(3, 4), ". . . .\n. . . 2\n. ~ . .\n"):
        puzzle = tapa_asp.parse(text, rules=write("a.lp", rule))
        assert sweep_agrees(puzzle, solved_walls(puzzle, plain=True), Random(0))
    found = Constraints(Question(Problem(tapa_asp.parse(empty(3, 4), rules="a.lp")))).areas
    assert len(found) == areas


@pytest.mark.parametrize(
    ("name", "text", "count"),
    [
        # The cycles of a grid graph, which are sequence A140517 of the OEIS.
        ("like-loop", empty(6, 6), 1222363),
        ("bw", empty(5, 5), None),
        ("elimination", ". . . . .\n. 124 . . .\n. . . . .\n. . . 13 .\n. . . . .\n. . . . .\n", None),
        ("patapa", ". . . . .\n. 3 . . .\n. . . . .\n. . . 12 .\n. . . . .\n. . . . .\n", None),
    ],
)
def test_a_copy_of_a_variant_under_another_name_is_swept_too(name, text, count):
    rules = (ROOT / "asp" / "variants" / f"{name}.lp").read_text(encoding="utf-8").replace("reached", "found")
    puzzle = tapa_asp.parse(text, rules=write("mine.lp", rules))
    with sweeping_early():
        result = run_here(tasks.Count(None), puzzle)
    assert (result.method, result.count) == ("sweep", count or tapa_asp.count(puzzle, plain=True).count)
