"""Each speed rule and each fast form changes nothing, on every layout of clues up to 4x4. `compare` proves it."""

import os
from itertools import product

import pytest
from support import ROOT, THOROUGH, write

import tapa_asp
from tapa_asp.model.items import clue
from tapa_asp.rules.files.rule_file import load_rule_file, load_shipped
from tapa_asp.rules.program.selection import Allowance
from tapa_asp.rules.shortcuts import _FAST_FORMS, Shortcuts
from tapa_asp.setter.clue_texts import clue_texts
from tapa_asp.solver.problem import Problem
from tapa_asp.workbench.inclusion import Inclusion
from tapa_asp.workbench.sharing import find_sharing
from tapa_asp.workbench.sides import OPEN_CLUES, Side

SIZES = [(1, 1), (1, 4), (2, 2), (3, 2), (4, 4)] if THOROUGH else [(2, 2)]
SIZES = list(product(range(1, 5), repeat=2)) if os.environ.get("TAPA_TEST_ALL_SIZES") else SIZES
SPEED = sorted(path.stem for path in ROOT.glob("asp/speed/*.lp"))
# With no `changes`, the speed rules do not stand down for clues that are a choice.
WITH_SPEED = OPEN_CLUES._replace(speed="all", changes=())
PARAMS = {"island-sizes": [{"sizes": "3 1"}, {"sizes": "2 2 5"}], "latin": [{"letters": "ABC"}]}
PARAMS |= {"black-holes": [{"masses": "2"}], "pentopool": [{"pieces": "P"}, {"pieces": "L P"}, {"pieces": "L Y"}]}
# The anchors are used only if some clue has a number, and the general clues only for another ring than the usual.
CONDITIONS = {"start": "number :- clue_item(_,_,_,1..8). :- not number.", "general clues": "extend(crossed_out)."}
CONDITIONS["runs"] = ":- run(R,C,I,2), run(R,C+1,I,3)."
# The highest number that a cell may hold limits its runs, in either form of the rules for those.
RUN_OF_EIGHT = (("clues/run", "clues/run-of-eight"),)
LIMITED_RUNS = {"runs": [((), "2"), (RUN_OF_EIGHT, "4")], "runs of elimination": [(RUN_OF_EIGHT, "2")]}
LIMITED_RUNS["black-holes"] = [(RUN_OF_EIGHT, "3")]


def differences(size, allowance, variant=(), rules="", params=None, highest=None):
    """Return how the rules with these files differ from the rules without them."""
    text = "\n".join([". " * size[1]] * size[0])
    puzzle = tapa_asp.parse(text, variants=variant, rules=[write("a.lp", rules)] if rules else (), params=params)
    problem = Problem(puzzle, plain=True, is_draft=True)
    texts = {*clue_texts(problem), *filter(puzzle.conventions.alphabet.read, ["?", "1?"])}
    texts = {text for text in texts if not highest or max(text) <= highest}
    # A parity is the one thing that a search cannot see, so on the largest boards only some cells may have a clue.
    is_hard = len(puzzle.cells) > 9 and load_shipped("speed/even-split") in allowance.speed_rules
    offers = [clue(cell, text) for cell in puzzle.cells[:: 5 if is_hard else 1] for text in sorted(texts)]
    problem = problem.adding([x for x in offers if x.value == "1"][:1])
    shortcuts = Shortcuts(problem.rules, plain=True)
    shortcuts._allowance = allowance._replace(names={x: x.name for x in problem.rules.variants})
    items = {item: item for item in offers}
    plain = Side(problem, items, WITH_SPEED)
    fast = Side(problem.by(shortcuts), items, WITH_SPEED)
    used = {member.file for member in fast.program.members}
    assert used >= {*allowance.speed_rules, *(load_shipped(fast) for _, fast in allowance.fast_forms)}
    found = []
    if accepts_more(plain, fast):
        found.append("loses answers")
    if accepts_more(fast, plain):
        found.append("gains answers")
    return found


def accepts_more(one, other):
    sharing = find_sharing(one, other)
    return not sharing.other.is_whole and Inclusion(one, other, sharing, with_marks=True).witness() is not None


@pytest.mark.parametrize("name", [name for name in SPEED if name not in ("givens", "large-grids", "canal-tally")])
def test_a_speed_rule_changes_nothing(name):
    file = load_shipped(f"speed/{name}")
    files = (load_shipped("speed/staircase"), file) if name == "staircase-pools" else (file,)
    for topic in file.header.helps:
        variant = [word for word in topic.split()[-1:] if (ROOT / "asp" / "variants" / f"{word}.lp").exists()]
        rules = CONDITIONS.get(topic.partition(" of ")[0], "")
        ways = LIMITED_RUNS.get(topic, [((), None)])
        for size, params, (forms, highest) in product(SIZES, PARAMS.get(topic, [None]), ways):
            assert differences(size, Allowance(forms, files), variant, rules, params, highest) == [], (topic, size)


@pytest.mark.parametrize(("general", "fast"), [(x, fast) for x, forms in _FAST_FORMS.items() for fast in forms])
def test_a_fast_form_changes_nothing(general, fast):
    for size, variant in product(SIZES, [(), ("pata",)] if "clues/general" in general else [()]):
        assert differences(size, Allowance(((general, fast),)), variant) == [], size


def test_the_speed_rule_for_givens_changes_nothing():
    """Givens are facts of a puzzle and no choice, so each way to give two cells is tried."""
    for one, other in product(".#+", repeat=2):
        puzzle = tapa_asp.parse(f"{one} . . .\n. {other} . 2\n. . . .")
        assert set(tapa_asp.solutions(puzzle)) == set(tapa_asp.solutions(puzzle, plain=True))


def test_the_file_for_large_grids_has_no_rule():
    assert not load_shipped("speed/large-grids").code.text.strip()


def test_a_wrong_speed_rule_is_found_out():
    text = (ROOT / "asp" / "speed" / "white-clues.lp").read_text().replace("clue(R,C).", "clue(R,C+1).")
    wrong = load_rule_file(write("wrong.lp", text))
    assert differences((2, 3), Allowance(speed_rules=(wrong,))) == ["loses answers"]
