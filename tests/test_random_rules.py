"""Every tool, with and without its shortcuts, against the reference on random rule files."""

import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from checker.hint_paths import assert_fields_agree
from hypothesis import HealthCheck, Phase, event, given, note, reject, seed, settings
from hypothesis import strategies as st
from random_rules import CONSTANTS, HOOKS_ACROSS_GRIDS, ODD_RINGS, PARAMETERS, TWO_GRIDS, cases, line
from reference import Case
from support import THOROUGH, long, parts_of, run_here, sampled, tapa, write
from sweeping import BLACK, WHITE, assert_answers, random_scope, sweep_agrees

import tapa_asp
from tapa_asp.running import tasks
from tapa_asp.setter.clue_texts import clue_texts
from tapa_asp.solver.clues.cache import cached_query
from tapa_asp.solver.problem import Problem

CASES = int(os.environ.get("TAPA_TEST_CASES", 12 if THOROUGH else 5))
FIRST_SEED = int(os.environ.get("TAPA_TEST_SEED", "0"))
STATUS_BY_COUNT = ("none", "unique", "multiple")
# The product refuses these combinations of files, which say nothing about the tools.
CLASH = "cannot be combined|needs a full rectangle"
MISUSE = "two lengths|no length|more than 8 positions|another grid"


def run(check, examples, number=0):
    chosen = settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    seed(FIRST_SEED + number)(chosen(given(cases(), st.randoms(use_true_random=False))(check)))()


def write_rule_files(case):
    """Write the rule files, and return the keyword arguments that make them and the variant active."""
    paths = [write(f"rule{number}.lp", case.rule_text(number)) for number in range(len(case.files))]
    return {"rules": paths, "variants": case.variant or ()}


def options_of(case):
    """Write the rule files of a random case, and reject it if they clash."""
    options = write_rule_files(case)
    note("\n".join([case.text(), str(case.variant), *map(case.rule_text, range(len(case.files)))]))
    try:
        puzzle = tapa_asp.parse(case.text(), **options)
        tapa_asp.convert(puzzle, "tapa")
        tapa_asp.count(puzzle, limit=1)
    except tapa_asp.InputError as error:
        if re.search(CLASH, str(error)):
            reject()
        assert case.may_misuse_a_hook(), str(error)
    return options


def assert_refused_or_right(case, options):
    """Assert that the puzzle is refused if it misuses a hook, and is solved right if it is not refused.

    If the misuse rests on the shading, either will do. Return whether the puzzle was refused.
    """
    puzzle = tapa_asp.parse(case.text(), **options)
    usual, plain = (run_here(tasks.Solve(None), puzzle, plain=plain) for plain in (False, True))
    if usual.error or plain.error:
        assert re.search(MISUSE, usual.error) and re.search(MISUSE, plain.error)
        assert case.may_misuse_a_hook()
        return True
    assert not case.surely_misuses_a_hook()
    assert set(map(parts_of, usual.solutions)) == set(map(parts_of, plain.solutions)) == case.solutions()
    return False


def in_a_fixed_order(solutions):
    return sorted(solutions, key=lambda solution: sorted(map(str, solution)))


def in_force(rules):
    """Return a function that says whether a rule is among these, which the product names with a whole path."""
    names = {rule.rpartition(os.sep)[2] for rule in rules}
    return names.__contains__


def assert_counts(case, puzzle, walls, random):
    for plain in (False, True):
        listed = [parts_of(solution) for solution in tapa_asp.solutions(puzzle, plain=plain)]
        assert (set(listed), len(listed), tapa_asp.count(puzzle, plain=plain).count) == (walls, len(walls), len(walls))
    for _ in range(3):
        with cached_query(Problem(puzzle)) as kept:
            if kept:
                listed = kept.solutions(len(walls) + 1)
                assert (set(listed), len(listed)) == (walls, len(walls))
    event(f"kept: {bool(kept)}")
    event(f"swept: {sweep_agrees(puzzle, walls, random)}")
    if puzzle.cells:
        scope, by, holds = random_scope(random, puzzle)
        # Some of the random marks lie where a turn would change their number.
        assert_answers(puzzle, walls, scope, by if by in (BLACK, WHITE) or not scope.up_to_symmetry else None, holds)


def assert_report(case, puzzle, walls, plain):
    report = tapa_asp.check(puzzle, plain=plain)
    assert report.status == STATUS_BY_COUNT[min(len(walls), 2)]
    if not walls:
        assert_conflict_is_minimal(case, report)
        return
    assert_common_cells(case, report, walls)
    if len(walls) == 1:
        everything = {*case.clues, *case.givens}
        spare = {spot for spot in case.clues if len(case.keeping(everything - {spot}).solutions(limit=2)) == 1}
        assert {*report.redundant, *report.redundant_extras} == spare
    elif added := report.suggestion:
        event("a suggestion")
        left = len(replace(case, clues={**case.clues, added.cell: added.clue}).solutions())
        assert left > 0
        assert added.settles == (left == 1)
        assert left < len(walls) or len(walls) >= 200


def assert_conflict_is_minimal(case, report):
    conflict = {*report.conflict, *report.conflict_extras}
    clashing = case.keeping(conflict)
    assert not clashing.solutions()
    assert all(case.keeping(conflict - {spot}).solutions(limit=1) for spot in conflict)
    assert bool(conflict) == bool(case.keeping(()).solutions(limit=1))
    rules = {fault.rule for fault in report.conflict_rules}
    assert rules and not clashing.solutions(in_force(rules))
    assert all(clashing.solutions(in_force(rules - {rule}), limit=1) for rule in rules)


def assert_common_cells(case, report, walls):
    always = frozenset.intersection(*walls)
    sometimes = frozenset.union(*walls) - always
    tokens = dict.fromkeys(case.holes, "~") | dict.fromkeys(always, "#") | dict.fromkeys(sometimes, "?")
    assert list(report.common) == case.table(tokens).replace(" ", "").split()
    assert set(report.common_marks) == always.difference(case.cells)
    assert set(report.open_marks) == sometimes.difference(case.cells)


def answer_layer(case, shading):
    return "answer:\n" + case.table({cell: "#" if is_shaded else "+" for cell, is_shaded in shading.items()})


def assert_verdict_on_an_answer(case, options, walls, random):
    """Give `check` a solution, in which one cell is changed half of the time."""
    wall = set(random.choice(in_a_fixed_order(walls) or [()]))
    wall ^= set(random.sample(case.cells, min(random.randint(0, 1), len(case.cells))))
    marks = sorted(part for part in wall if isinstance(part, str))
    shading = {cell: cell in wall for cell in case.cells}
    text = case.text() + answer_layer(case, shading)
    if marks:
        text = f"answer-marks: {' '.join(marks)}\n{text}"
    report = tapa_asp.check(tapa_asp.parse(text, **options))
    is_right = wall in walls if marks else bool(case.solutions(known=shading))
    assert (report.answer, bool(report.faults)) == ("right" if is_right else "wrong", not is_right)
    is_broken = in_force(fault.rule for fault in report.faults or ())
    if not (marks or is_right or is_broken("answer") or case.variant == "elimination"):
        assert case.solutions(lambda name: not is_broken(name), known=shading)


def assert_options(case, puzzle, random):
    cell = random.choice(case.cells)
    found = tapa_asp.options(puzzle, cell).options
    assert found == tapa_asp.options(puzzle, cell, plain=True).options
    statuses = {option.clue: option.status for option in found}
    rest = case.keeping({*case.clues, *case.givens} - {cell})
    for text in ("2", *random.sample(sorted(statuses), min(len(statuses), 1))):
        count = len(replace(rest, clues={**rest.clues, cell: text}).solutions(limit=2))
        if text in clue_texts(Problem(puzzle)):
            assert statuses.get(text, "none") == STATUS_BY_COUNT[count]


def assert_follows_from_what_it_cites(case, step, known, reads_clues):
    """Assert it of a step and of each step in its cases. What is `known` has been shown or supposed."""
    event(f"a step for the reason {step.reason}")
    cited = {*step.clues, *step.extras}
    world = case.keeping(cited) if reads_clues else case

    def is_possible(values):
        return world.solutions(in_force(step.rules), cited, values, limit=1)

    assert not step.variables.keys() & known.keys(), step
    assert not any(is_possible(known | {part: not holds}) for part, holds in step.variables.items()), step
    if step.contradiction:
        assert not is_possible(known), step
    for supposition in step.cases:
        within = known | supposition.variables
        for inner in supposition.steps:
            assert_follows_from_what_it_cites(case, inner, within, reads_clues)
            within |= inner.variables


def assert_hints(case, puzzle, walls, plain):
    hints = tapa_asp.hint(puzzle, whole_path=True, plain=plain)
    rules = re.sub(r"%.*|#(show|project)[^.]*|not clue\(", "", case.all_rules())
    reads_clues = re.search(
        r"\b(clue|clue_item|met|run|ring|ring_length|counted_by|crossed_out|outside|layer)\(", rules
    )
    known = dict(case.givens)
    if "off(white_clues)" not in rules:
        known |= {spot: False for spot in case.clues if len(spot) == 2}
    for step in hints.steps:
        assert_fields_agree(step)
        assert_follows_from_what_it_cites(case, step, known, reads_clues)
        assert all((part in wall) == holds for wall in walls for part, holds in step.variables.items()), step
        known |= step.variables
    always = frozenset.intersection(*walls) if walls else set()
    assert {part for part, holds in known.items() if holds} == always or not walls
    assert hints.stuck == (len(walls) != 1)


def assert_generated(case, options, random):
    if case.has_regions:
        return
    params = tapa_asp.parse(case.keeping(()).text(), **options).params
    made = tapa_asp.generate(case.rows, case.width, seed=random.randint(0, 99), params=params, timeout=0.7, **options)
    event(f"generate: {made.status}")
    if made.status == "unique":
        dots = {(*cell, "dots"): text for cell, text in made.puzzle.layers.get("dots", {}).items()}
        clues = {**made.puzzle.clues, **made.puzzle.outside, **dots}
        assert replace(case, clues=clues, givens={}, holes=made.puzzle.board.holes).solutions() == {
            parts_of(made.solutions[0])
        }


def with_more_givens(case, random):
    """Add givens until the puzzle is unique, or stop at random. Few random puzzles are unique by themselves."""
    walls = case.solutions()
    while len(walls) > 1 and random.random() < 0.6:
        one, other = in_a_fixed_order(walls)[:2]
        differing = (one ^ other).intersection(case.cells).difference(case.clues)
        if not differing:
            break
        cell = min(differing)
        case = replace(case, givens={**case.givens, cell: cell in one})
        walls = case.solutions()
    return case, walls


@pytest.mark.parametrize("part", sampled(range(3), 3))
def test_every_tool_agrees_with_the_reference(part):
    seen = set()

    def check(case, random):
        options = options_of(case)
        if case.may_misuse_a_hook():
            event(f"refused: {assert_refused_or_right(case, options)}")
            return
        case, walls = with_more_givens(case, random)
        note(case.text())
        puzzle = tapa_asp.parse(case.text(), **options)
        status = STATUS_BY_COUNT[min(len(walls), 2)]
        seen.add(status)
        event(f"solutions: {status}")
        assert_counts(case, puzzle, walls, random)
        for plain in (False, True):
            assert_report(case, puzzle, walls, plain)
            assert_hints(case, puzzle, walls, plain)
        assert_verdict_on_an_answer(case, options, walls, random)
        if case.cells and random.random() < 0.3:
            assert_options(case, puzzle, random)
        assert_generated(case, options, random)

    run(check, CASES, part)
    assert seen == set(STATUS_BY_COUNT)


@long
def test_each_hint_follows_from_what_it_cites():
    def check(case, random):
        options = options_of(case)
        if case.may_misuse_a_hook():
            reject()
        case, walls = with_more_givens(case, random)
        note(case.text())
        assert_hints(case, tapa_asp.parse(case.text(), **options), walls, plain=False)

    run(check, 2 * CASES, number=3)


def test_examples_and_the_printed_program_agree_with_the_reference():
    def check(case, random):
        options = options_of(case)
        if case.may_misuse_a_hook():
            reject()
        count = len(case.solutions())
        names = [path.removesuffix(".lp") for path in options["rules"]]
        if case.variant:
            names.append(case.variant)
        puzzle = f"variant: {', '.join(names)}\n{case.text()}"

        program = tapa("facts", "--program", write("a.tapa", puzzle)).stdout
        clingo_command = program.partition("\n")[0].removeprefix("% ").split()
        command = [sys.executable, "-m", *clingo_command, "-q"]
        printed = subprocess.run(command, input=program, capture_output=True, encoding="utf-8").stdout
        assert re.search(r"Models +: (\d+)", printed)[1] == str(count)

        shading = {cell: random.random() < 0.5 for cell in case.cells}
        verdict = "accept" if case.solutions(known=shading) else "reject"
        examples = example(f"{count} solutions", puzzle) + example(verdict, puzzle + answer_layer(case, shading))
        assert "2 of 2 examples passed" in tapa("test", write("rule0.lp", case.rule_text(0) + examples)).stdout

    run(check, CASES // 5)


def example(claim, puzzle):
    return f"%@ example: {claim}\n" + "".join(f"% {row}\n" for row in puzzle.splitlines())


# A short series of random cases seldom draws the following, so each is tried once on a fixed puzzle.


def is_refused(board, *files):
    case = replace(board, files=files)
    return assert_refused_or_right(case, write_rule_files(case))


def test_odd_rings_are_refused_or_solved_right():
    board = Case(2, 3, clues={(2, 2): "2"})
    refused = [is_refused(board, [line(rule)]) for rule in ODD_RINGS]
    assert refused == [True, False, False, True, True, True, True, False]


def test_hooks_across_grids_are_refused_or_solved_right():
    board = replace(TWO_GRIDS, clues={(2, 2): "?"})
    refused = [is_refused(board, [line("%@ grids: 2"), line(rule)]) for rule in HOOKS_ACROSS_GRIDS]
    assert refused == [True, False, False, True, True, True, True, False, False, False]


def test_two_files_keep_their_own_constants():
    board = Case(2, 3, clues={(2, 3): "1"})
    for lines in CONSTANTS:
        assert not is_refused(board, [line("#const k$ = 1."), *lines], [line("#const k$ = 3."), *lines])


def test_a_parameter_has_its_default_or_the_value_in_the_puzzle():
    board = Case(3, 3, clues={(3, 3): "1"})
    for key, texts, lines in PARAMETERS:
        assert not is_refused(board, lines)
        assert not is_refused(replace(board, params={key: texts[-1]}), lines)
