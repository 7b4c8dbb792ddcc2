"""Every tool, with and without its shortcuts, against the reference on random rule files."""

import os
import re
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import HealthCheck, Phase, event, given, note, reject, seed, settings
from hypothesis import strategies as st
from random_rules import cases
from support import THOROUGH, parts_of, sampled, tapa, write
from sweeping import BLACK, WHITE, assert_answers, random_scope, sweep_agrees

import tapa_asp
from tapa_asp.setter.clue_texts import clue_texts
from tapa_asp.solver.clues.kept_grids import filled
from tapa_asp.solver.problem import Problem

CASES = int(os.environ.get("TAPA_TEST_CASES", 12 if THOROUGH else 5))
FIRST_SEED = int(os.environ.get("TAPA_TEST_SEED", "0"))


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


def options_of(case):
    paths = [write(f"rule{number}.lp", case.rule_text(number)) for number in range(len(case.files))]
    note("\n".join([case.text(), str(case.variant), *map(case.rule_text, range(len(paths)))]))
    options = {"rules": paths, "variants": case.variant or ()}
    try:
        tapa_asp.convert(puzzle := tapa_asp.parse(case.text(), **options), "tapa")
        tapa_asp.count(puzzle, limit=1)
    except tapa_asp.InputError as error:
        assert re.search("cannot be combined|needs a full rectangle", str(error))
        reject()
    return options


def in_force(rules):
    names = {rule.rpartition(os.sep)[2] for rule in rules}
    return names.__contains__


def assert_counts(case, puzzle, walls, random):
    for plain in (False, True):
        listed = [parts_of(solution) for solution in tapa_asp.solutions(puzzle, plain=plain)]
        assert (set(listed), len(listed), tapa_asp.count(puzzle, plain=plain).count) == (walls, len(walls), len(walls))
    for _ in range(3):
        with filled(Problem(puzzle)) as kept:
            if kept:
                listed = kept.walls(len(walls) + 1)
                assert (set(listed), len(listed)) == (walls, len(walls))
    event(f"kept: {bool(kept)}")
    event(f"swept: {sweep_agrees(puzzle, walls, random)}")
    if puzzle.cells:
        scope, by, holds = random_scope(random, puzzle)
        # Some of the random marks lie where a turn would change their number.
        assert_answers(puzzle, walls, scope, by if by in (BLACK, WHITE) or not scope.up_to_symmetry else None, holds)


def assert_report(case, puzzle, walls, plain):
    report = tapa_asp.check(puzzle, plain=plain)
    assert report.status == ("none", "unique", "multiple")[min(len(walls), 2)]
    if not walls:
        conflict = {*report.conflict, *report.conflict_extras}
        assert not case.keeping(conflict).solutions()
        assert all(case.keeping(conflict - {spot}).solutions(limit=1) for spot in conflict)
        assert bool(conflict) == bool(case.keeping(()).solutions(limit=1))
        rules = {fault.rule for fault in report.conflict_rules}
        assert rules and not case.keeping(conflict).solutions(in_force(rules))
        assert all(case.keeping(conflict).solutions(in_force(rules - {rule}), limit=1) for rule in rules)
        return
    always, ever = frozenset.intersection(*walls), frozenset.union(*walls)
    tokens = {cell: "#" if cell in always else "?" if cell in ever else "." for cell in case.cells}
    assert list(report.common) == case.table(dict.fromkeys(case.holes, "~") | tokens).replace(" ", "").split()
    assert (set(report.common_marks), set(report.open_marks)) == (always - tokens.keys(), ever - always - tokens.keys())
    if len(walls) == 1:
        everything = {*case.clues, *case.givens}
        spare = {spot for spot in case.clues if len(case.keeping(everything - {spot}).solutions(limit=2)) == 1}
        assert {*report.redundant, *report.redundant_extras} == spare
    elif added := report.suggestion:
        event("a suggestion")
        left = len(replace(case, clues={**case.clues, added.cell: added.clue}).solutions())
        assert (left > 0, added.settles) == (True, left == 1)
        assert left < len(walls) or len(walls) >= 200


def assert_verdict_on_an_answer(case, options, walls, random):
    wall = set(random.choice(sorted(walls, key=lambda wall: sorted(map(str, wall))) or [()]))
    wall ^= set(random.sample(case.cells, min(random.randint(0, 1), len(case.cells))))
    marks = sorted(part for part in wall if isinstance(part, str))
    text = f"answer-marks: {' '.join(marks)}\n" * bool(marks) + case.text()
    colours = {cell: cell in wall for cell in case.cells}
    text += "answer:\n" + case.table({cell: "#" if dark else "+" for cell, dark in colours.items()})
    report = tapa_asp.check(tapa_asp.parse(text, **options))
    is_right = wall in walls if marks else bool(case.solutions(known=colours))
    assert (report.answer, bool(report.faults)) == ("right" if is_right else "wrong", not is_right)
    broken = in_force(fault.rule for fault in report.faults or ())
    if not (marks or is_right or broken("answer") or case.variant == "elimination"):
        assert case.solutions(lambda name: not broken(name), known=colours)


def assert_options(case, puzzle, random):
    cell = random.choice(case.cells)
    found, plain = (tapa_asp.options(puzzle, cell, plain=plain).options for plain in (False, True))
    assert found == plain
    statuses, rest = (
        {option.clue: option.status for option in found},
        case.keeping({*case.clues, *case.givens} - {cell}),
    )
    for text in ("2", *random.sample(sorted(statuses), min(len(statuses), 1))):
        count = len(replace(rest, clues={**rest.clues, cell: text}).solutions(limit=2))
        assert statuses.get(text) == (None, "unique", "multiple")[min(count, 2)] or text not in clue_texts(
            Problem(puzzle)
        )


def can_differ(case, step, part, rules, known):
    return case.solutions(in_force(rules), {*step.clues, *step.extras}, known | {part: not step.parts[part]}, limit=1)


def assert_rules_are_needed(case, step, known):
    """Without any one of them, some part of the step is open, under some choice of the clues that it does not cite."""
    cited, definers = {*step.clues, *step.extras}, set()
    for number, lines in enumerate(case.files):
        definers |= {f"rule{number}.lp:{at}" for at, line in enumerate(lines, 1) if line.defines_marks}
    others = sorted(case.clues.keys() - cited, key=str)
    worlds = [case.keeping({*cited, *more}) for size in range(len(others) + 1) for more in combinations(others, size)]

    def stays_open(parts, rules):
        return any(can_differ(world, step, part, rules, known) for world in reversed(worlds) for part in parts)

    if definers and not all(stays_open([part], ()) for part in step.parts):
        event("a step from the definition of marks")
        assert all(map(in_force(definers), (rule.rpartition(os.sep)[2] for rule in step.rules))), step
        assert not stays_open(step.parts, ()), step
    else:
        assert all(stays_open(step.parts, {*step.rules} - {rule}) for rule in step.rules), step


def assert_hints(case, puzzle, walls, plain):
    hints = tapa_asp.hint(puzzle, whole_path=True, plain=plain)
    rules = re.sub(
        r"%.*|#(show|project)[^.]*|not clue\(", "", case.built_in + "".join(map(case.rule_text, range(len(case.files))))
    )
    reads_clues = re.search(
        r"\b(clue|clue_item|met|run|ring|ring_length|counted_by|crossed_out|outside|layer)\(", rules
    )
    known = dict(case.givens)
    if "off(white_clues)" not in rules:
        known |= {spot: False for spot in case.clues if len(spot) == 2}
    for step in hints.steps:
        event(f"a step of the kind {step.kind}")
        new = dict.fromkeys((*step.shade, *step.marks), True) | dict.fromkeys((*step.white, *step.ruled_out), False)
        cited = {*step.clues, *step.extras}
        world = case.keeping(cited) if reads_clues else case
        assert world.solutions(in_force(step.rules), cited, known, limit=1), step
        assert new == step.parts and new and not new.keys() & known.keys(), step
        assert not any(can_differ(world, step, part, step.rules, known) for part in new), step
        assert_rules_are_needed(case, step, known)
        known |= new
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


@pytest.mark.parametrize("part", sampled(range(3), 3))
def test_every_tool_agrees_with_the_reference(part):
    seen = set()

    def check(case, random):
        options = options_of(case)
        walls = case.solutions()
        # Few random puzzles are unique by themselves.
        while len(walls) > 1 and random.random() < 0.6:
            one, other = sorted(walls, key=lambda wall: sorted(map(str, wall)))[:2]
            for cell in sorted(((one ^ other) & set(case.cells)) - case.clues.keys())[:1]:
                case = replace(case, givens={**case.givens, cell: cell in one})
            if walls == (walls := case.solutions()):
                break
        note(case.text())
        puzzle = tapa_asp.parse(case.text(), **options)
        seen.add(min(len(walls), 2))
        event(f"solutions: {min(len(walls), 2)}")
        assert_counts(case, puzzle, walls, random)
        for plain in (False, True):
            assert_report(case, puzzle, walls, plain)
            assert_hints(case, puzzle, walls, plain)
        assert_verdict_on_an_answer(case, options, walls, random)
        if case.cells and random.random() < 0.3:
            assert_options(case, puzzle, random)
        assert_generated(case, options, random)

    run(check, CASES, part)
    assert seen == {0, 1, 2}


def test_examples_and_the_printed_program_agree_with_the_reference():
    def check(case, random):
        options, walls = options_of(case), case.solutions()
        names = ", ".join([*(path.removesuffix(".lp") for path in options["rules"]), *filter(None, [case.variant])])
        puzzle = write("a.tapa", f"variant: {names}\n{case.text()}")
        program = tapa("facts", "--program", puzzle).stdout
        command = [sys.executable, "-m", *program.partition("\n")[0].split()[1:], "-q"]
        printed = subprocess.run(command, input=program, capture_output=True, encoding="utf-8").stdout
        assert re.search(r"Models +: (\d+)", printed)[1] == str(len(walls))
        shading = {cell: random.random() < 0.5 for cell in case.cells}
        answer = "answer:\n" + case.table({cell: "#" if dark else "+" for cell, dark in shading.items()})
        examples = {f"{len(walls)} solutions": "", "accept" if case.solutions(known=shading) else "reject": answer}
        texts = (
            f"%@ example: {claim}\n" + re.sub("(?m)^(?=.)", "% ", f"variant: {names}\n{case.text()}{more}")
            for claim, more in examples.items()
        )
        assert "2 of 2 examples passed" in tapa("test", write("rule0.lp", case.rule_text(0) + "".join(texts))).stdout

    run(check, CASES // 5)
