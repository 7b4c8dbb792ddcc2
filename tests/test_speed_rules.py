"""Each speed rule and each fast form changes nothing, on every layout of clues up to 4x4. `compare` proves it."""

import os
from itertools import product

import pytest
from support import ROOT, THOROUGH, long, thinned, write

import tapa_asp
from tapa_asp.model.items import clue
from tapa_asp.rules.files.rule_file import load_rule_file, load_shipped
from tapa_asp.rules.optimising import FAST_FORMS
from tapa_asp.rules.program.copies import Copy
from tapa_asp.rules.program.options import Optimisations, SpeedRules
from tapa_asp.rules.shortcuts import Shortcuts
from tapa_asp.setter.clue_texts import clue_texts
from tapa_asp.solver.problem import Problem
from tapa_asp.workbench.inclusion import Inclusion
from tapa_asp.workbench.sharing import find_sharing
from tapa_asp.workbench.sides import OPEN_CLUES, Side

SIZES = [(1, 1), (1, 4), (2, 2), (3, 2), (4, 4)] if THOROUGH else [(2, 2)]
SIZES = list(product(range(1, 5), repeat=2)) if os.environ.get("TAPA_TEST_ALL_SIZES") else SIZES
FOLDER = ROOT / "asp" / "speed"
SPEED = sorted(path.relative_to(FOLDER).as_posix().removesuffix(".lp") for path in FOLDER.rglob("*.lp"))
# With no `changes`, the speed rules stay on for clues that are a choice.
WITH_SPEED = OPEN_CLUES._replace(speed=SpeedRules.ALL, changes=())
PARAMS = {
    "black-holes": [{"masses": "2"}],
    "hungarian": [{"digits": "3"}],
    "island-sizes": [{"sizes": "3 1"}, {"sizes": "2 2 5"}],
    "latin": [{"letters": "ABC"}],
    "pentopool": [{"pieces": "P"}, {"pieces": "L P"}, {"pieces": "L Y"}],
}
# A program takes a speed file of one of these names only under such rules.
CONDITIONS = {
    "start": "number :- clue_item(_,_,_,1..8). :- not number.",
    "general-clues": "extend(crossed_out).",
    "runs": ":- run(R,C,I,2), run(R,C+1,I,3).",
}
# The highest number that a cell may hold limits its runs, in either form of the rules for those.
RUN_OF_EIGHT = {"clues/run": "clues/run-of-eight"}
LIMITED_RUNS = {
    "runs": [({}, "2"), (RUN_OF_EIGHT, "4")],
    "elimination/runs": [(RUN_OF_EIGHT, "2")],
    "black-holes/light-runs": [(RUN_OF_EIGHT, "3")],
    "hungarian/low-sums": [(RUN_OF_EIGHT, "3")],
}


def differences(size, optimisations, variant=(), rules="", params=None, highest=None):
    """Return how the rules with these files differ from the rules without them."""
    text = "\n".join([". " * size[1]] * size[0])
    puzzle = tapa_asp.parse(text, variants=variant, rules=[write("a.lp", rules)] if rules else (), params=params)
    problem = Problem(puzzle, plain=True, is_draft=True)
    texts = {*clue_texts(problem), *filter(puzzle.conventions.alphabet.read, ["?", "1?"])}
    texts = {text for text in texts if not highest or max(text) <= highest}
    # A parity is the one thing that a search cannot see, so on the largest boards only some cells may have a clue.
    is_hard = len(puzzle.cells) > 9 and load_shipped("speed/equal/even-split") in optimisations.speed_files
    candidates = [clue(cell, text) for cell in puzzle.cells[:: 5 if is_hard else 1] for text in sorted(texts)]
    problem = problem.adding([x for x in candidates if x.value == "1"][:1])
    shortcuts = Shortcuts(problem.rules, plain=True)
    shortcuts.optimisations = optimisations._replace(copies={x: Copy.of_itself(x) for x in problem.rules.variants})
    items = {item: item for item in candidates}
    plain = Side(problem, items, WITH_SPEED)
    fast = Side(problem.with_shortcuts(shortcuts), items, WITH_SPEED)
    used = {member.file for member in fast.program.files}
    assert used >= {*optimisations.speed_files, *map(load_shipped, optimisations.fast_forms.values())}
    found = []
    if accepts_more(plain, fast):
        found.append("loses answers")
    if accepts_more(fast, plain):
        found.append("gains answers")
    return found


def accepts_more(one, other):
    sharing = find_sharing(one, other)
    return not sharing.other.is_whole and Inclusion(one, other, sharing, with_marks=True).witness() is not None


@pytest.mark.parametrize("name", thinned([name for name in SPEED if name not in ("givens", "large-grids")], 3))
def test_a_speed_rule_changes_nothing(name):
    variant, _, role = name.rpartition("/")
    files = (load_shipped(f"speed/{name}"),)
    if name == "1-n/staircase-pools":
        files = (load_shipped("speed/1-n/staircase"), *files)
    ways = LIMITED_RUNS.get(name, [({}, None)])
    for size, params, (forms, highest) in product(SIZES, PARAMS.get(variant, [None]), ways):
        optimisations = Optimisations(forms, files)
        assert differences(size, optimisations, variant or (), CONDITIONS.get(role, ""), params, highest) == [], size


@pytest.mark.parametrize("name", ["islands/bound", "islands/reach"])
def test_the_bound_on_an_island_changes_nothing_where_a_cell_lies_beyond_it(name):
    """The bound is nine steps from a clue, which no cell of a 4x4 is."""
    optimisations = Optimisations(speed_files=(load_shipped(f"speed/{name}"),))
    assert differences((2, 10) if THOROUGH else (1, 11), optimisations, "islands", highest="3") == []


@pytest.mark.parametrize(
    ("variant", "side", "unwanted"),
    [
        ("nurikabe", 11, ":- not area(island,1,1,1,5)."),
        pytest.param("island-sizes", 9, "missing(sizes). :- not new_item(sizes,_,6).", marks=long),
    ],
)
def test_a_variant_narrows_only_the_first_try_of_the_generator(variant, side, unwanted):
    """A setter's demand for what the first try leaves out can be met on any later one."""
    text = (ROOT / "asp" / "variants" / f"{variant}.lp").read_text(encoding="utf-8")
    # Only the part for the generator is under test, so the rules that ask for clues and sizes are left out.
    definitions = [line for line in text.partition("#program")[0].splitlines() if not line.startswith(":-")]
    rules = "\n".join([*definitions, "#program" + text.partition("#program")[2]])
    puzzle = tapa_asp.empty(side, side, rules=write("mine.lp", rules), params={"sizes": "1"}).edited({(1, 1): "?"})
    grounding = Problem(puzzle).with_rule_files(inventing=True).ground(more_facts="{ first_try }. " + unwanted)
    (first_try,) = grounding.atoms("first_try", 0).values()
    assert [len(list(grounding.models(1, [literal]))) for literal in (first_try, -first_try)] == [0, 1]


@pytest.mark.parametrize(("general", "fast"), [(x, fast) for x, forms in FAST_FORMS.items() for fast in forms])
def test_a_fast_form_changes_nothing(general, fast):
    for size, variant in product(SIZES, [(), ("pata",)] if "clues/general" in general else [()]):
        assert differences(size, Optimisations({general: fast}), variant) == [], size


def test_the_speed_rule_for_givens_changes_nothing():
    """Givens are facts of a puzzle and no choice, so each way to give two cells is tried."""
    for one, other in product(".#+", repeat=2):
        puzzle = tapa_asp.parse(f"{one} . . .\n. {other} . 2\n. . . .")
        assert set(tapa_asp.solutions(puzzle)) == set(tapa_asp.solutions(puzzle, plain=True))


def test_the_file_for_large_grids_has_no_rule():
    assert not load_shipped("speed/large-grids").code.text.strip()


def test_a_wrong_speed_rule_is_found_out():
    text = (FOLDER / "clue-cells.lp").read_text().replace("clue(R,C).", "clue(R,C+1).")
    wrong = load_rule_file(write("clue-cells.lp", text))
    assert differences((2, 3), Optimisations(speed_files=(wrong,))) == ["loses answers"]
