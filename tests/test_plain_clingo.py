"""`clingo asp/base.lp asp/variants/NAME.lp facts.lp 0` gives the shadings that tapa gives."""

import re

import clingo
import pytest
from support import ROOT, UNIQUE, tapa, thinned, write

import tapa_asp
from tapa_asp.rules.files.rule_file import load_rule_file
from tapa_asp.rules.syntax.parsed_file import parse_file
from tapa_asp.rules.vocabulary import PUBLIC
from tapa_asp.solver.problem import Problem

ASP = ROOT / "asp"
VARIANTS = sorted(ASP.glob("variants/*.lp"))
WITH_LIBRARY = [path for path in VARIANTS if "#include <" in path.read_text(encoding="utf-8")]
WITHOUT_LIBRARY = [path for path in VARIANTS if path not in WITH_LIBRARY]


def shadings(facts, *rule_files):
    """With no option but the number of models, and with nothing for clingo to remark on."""
    remarks = []
    control = clingo.Control(["0"], lambda _, message: remarks.append(message))
    for path in (ASP / "base.lp", *rule_files, write("facts.lp", facts)):
        control.load(str(path))
    control.ground()
    found = set()
    with control.solve(yield_=True) as models:
        for model in models:
            shown = model.symbols(shown=True)
            assert all(symbol.match("black", 2) for symbol in shown)
            found.add(frozenset(tuple(number.number for number in symbol.arguments) for symbol in shown))
    assert remarks == []
    return found


def assert_agrees(puzzle, *rule_files):
    expected = {solution.shaded for solution in tapa_asp.solutions(puzzle)}
    assert shadings(Problem(puzzle).facts_text(), *rule_files) == expected
    return expected


@pytest.mark.parametrize("text", [UNIQUE, ". . .\n. . .\n. . .", "# . ~\n. ? +\n. . .", "5 .\n. ."])
def test_classic(text):
    expected = {solution.shaded for solution in tapa_asp.solutions(tapa_asp.parse(text))}
    assert shadings(tapa("facts", "-", stdin=text).stdout) == expected


@pytest.mark.parametrize("path", thinned(WITHOUT_LIBRARY, 4), ids=lambda path: path.stem)
def test_a_built_in_variant(path):
    smallest = min((ROOT / "puzzles" / path.stem).iterdir(), key=lambda file: file.stat().st_size)
    assert len(assert_agrees(tapa_asp.load(smallest), path)) == 1
    # Without their shading, the examples have other solutions too.
    for example in load_rule_file(str(path)).header.examples[:2]:
        grid = re.sub(r"answer-marks:.*|(?s:answer:.*)", "", example.text).replace("#", ".")
        assert_agrees(tapa_asp.parse(grid, variants=path.stem), path)


@pytest.mark.parametrize("path", WITH_LIBRARY, ids=lambda path: path.stem)
def test_a_variant_that_includes_a_library_stops_with_an_error(path):
    with pytest.raises(RuntimeError, match="parsing failed"):
        shadings("", path)


def test_a_users_file_with_the_usual_helper_names_and_a_colour_in_a_head():
    rules = write("mine.lp", "start(1,1). reached(R,C) :- cell(R,C). white(R,C) :- start(R,C), reached(R,C).")
    assert len(assert_agrees(tapa_asp.parse(". . .\n. . .", rules=rules), rules)) == 19


def test_no_built_in_has_a_helper_that_the_definitions_use():
    """Plain clingo has no private names."""
    files = load_rule_file(str(ASP / "plain-clingo.lp")).with_includes()
    taken = set().union(*(parse_file(file).defines | parse_file(file).reads for file in files)) - PUBLIC
    shared = {path.stem: parse_file(load_rule_file(str(path))).defines & taken for path in WITHOUT_LIBRARY}
    assert {name: helpers for name, helpers in shared.items() if helpers} == {}


def test_the_whole_program_parses_when_only_one_member_of_a_pool_is_renamed():
    rules = [write("a.lp", "pair(1,1)."), write("b.lp", "pair(1;1,2). :- pair(R,C), black(R,C).")]
    control = clingo.Control(["0"])
    control.add(Problem(tapa_asp.parse(". .", rules=rules)).program_text())
    control.ground()
    with control.solve(yield_=True) as models:
        assert [str(model) for model in models] == ["black(1,1)"]
