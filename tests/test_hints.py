"""Hints keep what docs/solving.md promises of them. No test pins a whole path, since a better one may be found."""

import os
from dataclasses import replace
from functools import cache
from math import log2
from random import Random

import pytest
from checker import ORIGINAL_VARIANTS, Grid, all_solutions
from checker.hint_paths import Replay, assert_fields_agree, grade_of_path, with_inner_steps
from random_grids import random_grid
from support import (
    LOOSE,
    ROOT,
    long,
    needs_shared,
    puzzle_of,
    records,
    run_here,
    sampled,
    tapa,
    tapa_json,
    trials,
    write,
)

import tapa_asp
from tapa_asp.model.board import cell_names
from tapa_asp.rules.shortcuts import Shortcut
from tapa_asp.running.setter_tasks import Hint
from tapa_asp.setter.hint.walk import Walk
from tapa_asp.setter.reasoning import reading
from tapa_asp.setter.reasoning.constraints import Table
from tapa_asp.setter.reasoning.literals import TRUE_LITERALS, each, opposite, union
from tapa_asp.setter.reasoning.networks import Networks
from tapa_asp.setter.reasoning.reading import read_network, switched_rules
from tapa_asp.solver.problem import Problem

MADE = sorted((ROOT / "tests" / "data" / "hints").glob("*.tapa"))
NESTED = ROOT / "tests" / "data" / "hints" / "nested.tapa"
BUNDLED_SIZES = trials(["4x4", "7x7", "10x10"], ["4x4", "7x7", "10x10", "17x17", "24x24"])
CORPUS_SAMPLING = 1 if os.environ.get("TAPA_TEST_ALL_HINTS") else trials(80, 20)


def whole_path(puzzle):
    return run_here(Hint(whole_path=True), puzzle)


@cache
def path_of_file(path):
    return whole_path(tapa_asp.load(path))


def replay(puzzle, steps):
    return Replay(Grid.of(puzzle)).path(steps)


def assert_replays_to_the_solution(hints):
    known = replay(hints.puzzle, hints.steps)
    assert known == hints.solutions[0].shading
    assert (hints.stuck, hints.difficulty) == (False, grade_of_path(hints.steps))


# Classic puzzles, step by step.


@pytest.mark.parametrize(
    "path", [*MADE, *(ROOT / f"puzzles/classic/{size}.tapa" for size in BUNDLED_SIZES)], ids=lambda path: path.stem
)
def test_a_classic_path_replays_without_a_solver(path):
    assert_replays_to_the_solution(path_of_file(path))


def test_the_replayed_paths_have_steps_of_each_sort():
    steps = [step for path in MADE for step in with_inner_steps(path_of_file(path).steps)]
    assert {step.reason for step in steps} == {"clue", "pool", "connection", "cases"}
    assert any(len(step.cases) > 1 for step in steps)
    assert any(inner.cases for step in steps for case in step.cases for inner in case.steps)


def test_small_random_grids_replay_to_what_all_solutions_share():
    random = Random(5)
    for _ in range(trials(20, 100)):
        grid = random_grid(random, (), 3, ((3, 4), (4, 3), (3, 3)))
        if walls := all_solutions(grid):
            known = Replay(grid).path(whole_path(tapa_asp.parse(grid.text())).steps)
            colours = {cell: {cell in wall for wall in walls} for cell in grid.cells}
            assert known == {cell: both.pop() for cell, both in colours.items() if len(both) == 1}, grid.text()


@needs_shared
def test_published_puzzles_replay():
    classic = [one for one in records("corpus/published.jsonl") if not one["variants"] and one["status"] == "unique"]
    modest = [one for one in classic if len(one["solution"]) * len(one["solution"][0]) <= 17 * 17]
    for record in modest[::CORPUS_SAMPLING]:
        assert_replays_to_the_solution(whole_path(puzzle_of(record)))


def with_steps_of_first_case(step, steps):
    first, *others = step.cases
    cases = (replace(first, steps=tuple(steps)), *others)
    inner_steps = with_inner_steps(inner for case in cases for inner in case.steps)
    return replace(step, cases=cases, effort=sum(not inner.cases for inner in inner_steps))


FALSIFICATIONS = {
    "the other colour": lambda step: replace(step, shade=step.white, white=step.shade),
    "a case left out": lambda step: replace(step, cases=step.cases[1:], effort=step.effort - len(step.cases[0].steps)),
    "nothing supposed": lambda step: replace(step, cases=(replace(step.cases[0], shade=(), white=()), *step.cases[1:])),
    "a step twice": lambda step: with_steps_of_first_case(step, step.cases[0].steps[:1] + step.cases[0].steps),
    "no rules cited": lambda step: replace(step, rules=()),
    "less effort": lambda step: replace(step, effort=step.effort - 1),
}


def first_step_with_several_flat_cases():
    for hints in map(path_of_file, MADE):
        for index, step in enumerate(hints.steps):
            is_flat = not any(inner.cases for case in step.cases for inner in case.steps)
            if len(step.cases) > 1 and is_flat:
                return hints, index
    pytest.fail("no made puzzle has such a step")


@pytest.mark.parametrize("name", FALSIFICATIONS)
def test_the_replay_refuses_a_falsified_step(name):
    hints, index = first_step_with_several_flat_cases()
    falsified = FALSIFICATIONS[name](hints.steps[index])
    with pytest.raises(AssertionError):
        replay(hints.puzzle, [*hints.steps[:index], falsified])


# Variants.


@long
@pytest.mark.parametrize("variant", sampled(ORIGINAL_VARIANTS, 3))
def test_the_bundled_puzzles_of_the_oldest_variants_need_no_search(variant):
    for path in sorted((ROOT / "puzzles" / variant).glob("*.tapa")):
        hints = path_of_file(path)
        assert hints.difficulty, path.name
        assert [step.text for step in hints.steps if step.reason == "search"] == [], path.name


@long
def test_the_paths_of_small_bundled_variants_agree_with_the_solution():
    small = [puzzle for puzzle in tapa_asp.load_all(ROOT / "puzzles") if len(puzzle.cells) <= 36]
    for puzzle in small[::3]:
        hints = whole_path(puzzle)
        solution = hints.solutions[0].variables
        for step in hints.steps:
            assert_fields_agree(step)
            assert all((part in solution) == holds for part, holds in step.variables.items()), puzzle.origin.label
        assert hints.difficulty == grade_of_path(hints.steps), puzzle.origin.label


# The rating.


def test_the_rating_grows_with_effort_and_needs_a_finished_path():
    assert whole_path(tapa_asp.parse("3 .\n. .")).rating == round(log2(3), 2)
    assert whole_path(tapa_asp.parse(LOOSE)).rating is None
    ratings = [path_of_file(path).rating for path in MADE]
    assert len(set(ratings)) == len(MADE)
    assert min(ratings) > path_of_file(ROOT / "puzzles/classic/7x7.tapa").rating


# JSON.


def assert_same_assignment(written, value):
    assert [written[key] for key in ("shade", "white")] == [
        list(cell_names(value.shade)),
        list(cell_names(value.white)),
    ]
    assert [written[key] for key in ("marks", "ruled_out", "text")] == [[], [], value.text]


def assert_same_step(written, step):
    assert_same_assignment(written, step)
    for key in ("kind", "reason", "technique", "effort", "contradiction"):
        assert written[key] == getattr(step, key)
    assert [written[key] for key in ("cells", "clues")] == [list(cell_names(step.cells)), list(cell_names(step.clues))]
    assert written["rules"] == list(step.rules)
    for written_case, case in zip(written["cases"], step.cases, strict=True):
        assert_same_assignment(written_case, case)
        for written_step, inner in zip(written_case["steps"], case.steps, strict=True):
            assert_same_step(written_step, inner)


def test_json_has_every_field_of_every_step():
    (written,) = tapa_json("hint", "--all", NESTED)
    for written_step, step in zip(written["steps"], path_of_file(NESTED).steps, strict=True):
        assert_same_step(written_step, step)


# A rule file's own words.


def first_step(grid, rule):
    (step,) = run_here(Hint(whole_path=False), tapa_asp.parse(grid, rules=write("mine.lp", rule))).steps
    return step


@pytest.mark.parametrize(("header", "name"), [("%@ title: Dry Corner\n", "Dry Corner"), ("", "mine")])
def test_a_rule_without_words_is_named_by_title_and_comment(header, name):
    step = first_step(LOOSE, f"{header}\n% The corner is white.\n:- black(1,1).\n")
    assert step.text == f'Leave r1c1 white: {name} says "The corner is white".'


TWO_IN_A_ROW = """% Each row has two shaded cells.
% hint: row {R} needs {N} shaded cells
:- cell(R,1), N = 2, not N = #count { C : black(R,C) }.
"""


@pytest.mark.parametrize(
    ("grid", "technique", "text"),
    [
        ("# # . .", "full", "Leave r1c3 and r1c4 white: row 1 needs 2 shaded cells, and there are two already."),
        ("+ . . +", "needs all", "Shade r1c2 and r1c3: row 1 needs 2 shaded cells, and there is none so far, with"),
    ],
)
def test_the_words_for_a_count_go_on_to_say_what_it_has(grid, technique, text):
    step = first_step(grid, TWO_IN_A_ROW)
    assert (step.reason, step.technique, step.text[: len(text)]) == ("rule", technique, text)
    assert step.cells == ((1, 1), (1, 2), (1, 3), (1, 4))


def test_a_count_that_can_no_longer_come_out_right_says_what_it_has():
    rule = "% hint: a shaded corner needs a full last row\n:- black(1,1), #count { C : black(2,C) } < 3."
    text = "Leave r1c1 white: a shaded corner needs a full last row, but there can be only two."
    assert first_step(". . .\n. . +", rule).text == text


def test_a_step_names_only_the_clues_that_the_words_do_not():
    rule = "% hint: {}\n:- clue(R,C), black(R,C+2).\n"
    grid = "? . .\n. . ."
    assert first_step(grid, rule.format("the clue in r{R}c{C} looks right")).text.endswith(
        "white: the clue in r1c1 looks right."
    )
    assert first_step(grid, rule.format("clues look right")).text.endswith("for the clue ? in r1c1, clues look right.")


def test_the_words_name_a_cell_and_run_to_the_end_of_the_comment():
    rule = "% No column has two.\n% hint: r{R}c{C'} is shaded,\n% and lies above it.\n:- black(R,C'), black(R+1,C').\n"
    assert first_step(". #\n. .", rule).text == "Leave r2c2 white: r1c2 is shaded, and lies above it."
    (fault,) = tapa_asp.check(tapa_asp.parse(".\n.\nanswer:\n#\n#", rules="mine.lp")).faults
    assert fault.description == "No column has two."


@pytest.mark.parametrize("name", ["Row", "C", "2", "N+1", " N ", ""])
def test_a_placeholder_that_is_no_variable_gets_a_warning_with_its_place(name):
    write("mine.lp", TWO_IN_A_ROW.replace("{N}", f"{{{name}}}"))
    done = tapa("hint", "-", "--rules", "mine.lp", stdin="# # . .")
    assert "mine.lp:2:23: " in done.stderr
    assert f"{{{name}}} is no variable of the rule below, outside its aggregates. It has N and R." in done.stderr
    assert f"row 1 needs {{{name}}} shaded cells" in done.stdout


def test_placeholders_that_are_variables_get_no_warning():
    assert tapa_asp.solve(tapa_asp.parse("# # . .", rules=write("mine.lp", TWO_IN_A_ROW))).warnings == ()


@pytest.mark.parametrize("variant", ["hidden-frame", "row", "latin"])
def test_what_a_constraint_gives_follows_from_its_premises(variant):
    """A case keeps only the steps that give the premises of later ones, so these must be enough."""
    problem = Problem(tapa_asp.load(ROOT / "puzzles" / variant / "6x6.tapa"))
    network = read_network(problem, switched_rules(problem))
    random = Random(1)
    deductions = 0
    for constraint in random.choices(network.constraints, k=3000):
        variables = [true for true in each(constraint.scope & TRUE_LITERALS) if random.random() < 0.7]
        known = union(random.choice([true, opposite(true)]) for true in variables)
        if decided := constraint.look(known):
            deductions += 1
            assert constraint.look(constraint.premises(known)) & decided == decided
    assert deductions > 100


@pytest.mark.parametrize("variant", ["knapp-daneben", "transparent", "zero-question", "odd-even"])
def test_a_clues_table_is_the_same_from_its_clauses_as_from_the_ground_program(variant):
    problem = Problem(tapa_asp.load(ROOT / "puzzles" / variant / "6x6.tapa"))
    assert problem.allows(Shortcut.CLUE_CLAUSES)

    def ways_by_clue(network):
        tables = [constraint for constraint in network.constraints if isinstance(constraint, Table)]
        return {table.source.clue: [network.values(way) for way in table.ways(0)] for table in tables}

    ways = ways_by_clue(Networks().of(problem))
    assert ways == ways_by_clue(read_network(problem, switched_rules(problem)))
    assert len(ways) == len(problem.clues)


@pytest.mark.parametrize("variant", ["1-n", "canal-view"])
def test_a_network_that_was_used_before_gives_the_same_path_for_the_same_work(variant):
    problem = Problem(tapa_asp.load(ROOT / "puzzles" / variant / "6x6.tapa"))
    (solution,) = problem.solver().solutions(2)
    networks = Networks()

    def steps_and_work():
        walk = Walk(problem, solution, networks)
        before = networks.meter.spent
        return list(walk.all_steps()), networks.meter.spent - before

    steps, work = steps_and_work()
    assert work > 0
    assert steps_and_work() == (steps, work)


def test_a_loop_that_would_close_too_early_needs_no_search():
    # Every cell is on the loop, so only its connection tells this from two small loops.
    marks = "given-marks: link(1,1,1,2) link(2,1,2,2) link(1,3,1,4) link(2,3,2,4)\n"
    hints = whole_path(tapa_asp.parse(f"variant: visit-all\n{marks}. . . .\n. . . ."))
    assert hints.status == "unique"
    assert "search" not in {step.reason for step in hints.steps}
    assert "connected" in {rule for step in hints.steps for rule in step.rules}


def test_a_rule_that_reads_too_much_is_left_to_the_search(monkeypatch):
    rule = write("three.lp", "% The first row has three shaded cells.\n:- #count { C : black(1,C) } != 3.")
    puzzle = tapa_asp.parse("# + # + + + + + + + + .\n# # # # # # # # # # # #", rules=rule)
    assert [step.reason for step in whole_path(puzzle).steps] == ["rule"]
    monkeypatch.setattr(reading, "_MOST_READ_BY_A_RULE", 5)
    monkeypatch.setattr("tapa_asp.setter.hint.path._NETWORKS", Networks())
    assert [(step.reason, step.shade) for step in whole_path(puzzle).steps] == [("search", ((1, 12),))]
