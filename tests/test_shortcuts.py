"""Which shortcuts a set of rules allows, what --plain leaves, and where a shortcut once gave a wrong result."""

import shutil
from pathlib import Path

import pytest
from support import FAULTS, ROOT, UNIQUE, error_of, run_here, tapa, tapa_json, thinned, write

import tapa_asp
from tapa_asp.counting.sweep import sweeping
from tapa_asp.rules.files.rule_file import load_rule_file
from tapa_asp.rules.fingerprints import fingerprint, proved, variant_fingerprint
from tapa_asp.rules.program import selection
from tapa_asp.rules.program.speed_files import is_speed_file
from tapa_asp.rules.shortcuts import Shortcut
from tapa_asp.rules.syntax.parsed_file import parse_file
from tapa_asp.rules.vocabulary import INTERNAL_FACTS, PUBLIC
from tapa_asp.running import setter_tasks, tasks
from tapa_asp.solver.clues import adding, clauses
from tapa_asp.solver.problem import Problem

EMPTY = ". . . .\n" * 4


def test_the_shortcuts_are_proved_for_the_rules_as_they_stand():
    """If this fails, check that no shortcut loses a solution, then put the new line in asp/speed/proved-for.txt."""
    asp = ROOT / "asp"
    expected = {}
    for path in asp.rglob("*.lp"):
        name = path.relative_to(asp).as_posix().removesuffix(".lp")
        if path.parent.name != "variants":
            expected[name] = fingerprint(path.read_bytes())
        elif (asp / "speed" / path.stem).is_dir():
            expected[name] = variant_fingerprint(load_rule_file(str(path)))
    # No program has these.
    del expected["new-variant"], expected["plain-clingo"]
    assert proved() == expected


@pytest.mark.parametrize(
    ("variants", "shortcut", "state"),
    [
        ("classic", "clue clauses", "on"),
        ("classic", "sweep", "on"),
        ("pata", "clue clauses", "off: pata changes counted"),
        ("pata", "speed/start.lp", "off: pata changes counted"),
        ("row", "clue clauses", "off: row reads the clues"),
        ("row,hex", "speed/row/instead.lp", "off: hex changes ring and ring_length"),
        ("row,knapp-daneben", "speed/runs.lp", "off: knapp-daneben changes means"),
        ("pata", "clues/square.lp", None),
        ("twilight", "clues/square.lp", "off: twilight changes counted_by"),
        ("hex", "fast forms", "off: hex changes adjacent and block"),
        ("bw,toroidal", "speed/bw/two-colours.lp", "off: toroidal changes next_col and next_row"),
        ("borders", "windows", "off: borders has items of its own"),
        ("classic", "padding", "on"),
        ("line", "padding", "off: line may tell the edge of the grid from white cells"),
        ("like-loop", "sweep", "on"),
        ("elimination", "no projection", "off: a helper is free to choose"),
    ],
)
def test_stats_say_which_shortcuts_are_on_and_why_the_others_are_off(variants, shortcut, state):
    (result,) = tapa_json("count", write("a.tapa", ". .\n. ."), "--variant", variants, "--stats")
    assert result["stats"]["shortcuts"].get(shortcut) == state


def test_people_see_a_variants_own_rule_even_where_a_speed_rule_takes_its_place():
    text = (ROOT / "asp" / "variants" / "row.lp").read_text(encoding="utf-8")
    mine = write("mine.lp", text)
    puzzle = tapa_asp.parse(". . .\n. . 2\n1 . .", rules=mine)
    assert "mine" not in {member.file.name for member in Problem(puzzle).program().files}
    assert "run(R,C,I,N); -1,C" in Problem(puzzle).program_text()
    assert any(statement.file.endswith("mine.lp") for statement in tapa_asp.profile(puzzle).statements)
    cited = {
        rule
        for step in tapa_asp.hint(tapa_asp.generate(6, 6, rules=mine, seed=1).puzzle, whole_path=True).steps
        for rule in step.rules
    }
    line = next(number for number, line in enumerate(text.splitlines(), 1) if line.startswith(":-"))
    assert any(rule.endswith(f"mine.lp:{line}") for rule in cited)


def test_plain_allows_no_shortcut_and_says_so():
    said = tapa("count", write("a.tapa", EMPTY), "--plain", "--stats")
    assert f"{', '.join(Shortcut)}: off: --plain is given" in said.stderr
    assert (said.stdout, "method: search" in said.stderr) == ("a.tapa: 3755 solutions\n", True)


@pytest.mark.parametrize("variant", thinned(["classic", "equal", "bw"], 2))
def test_a_plain_run_reaches_no_fast_path(variant, monkeypatch):
    for owner in (sweeping.Sweep, clauses.ClueClauses, adding.ClueAdder):
        monkeypatch.setattr(owner, "__init__", None)
    monkeypatch.setattr(adding, "_LARGE", 0)
    puzzle = tapa_asp.load(ROOT / "puzzles" / variant / ("7x7.tapa" if variant == "classic" else "6x6.tapa"))
    for _ in range(3):
        assert run_here(tasks.Solve(2), puzzle, plain=True).status == "unique"
    assert run_here(setter_tasks.Check(), puzzle, plain=True).redundant == tapa_asp.check(puzzle).redundant
    assert run_here(setter_tasks.Hint(True), puzzle, plain=True).difficulty
    assert run_here(tasks.Count(None), tapa_asp.parse(EMPTY), plain=True).count == 3755
    files = [source.file for source in Problem(puzzle, plain=True).program().files]
    assert [file.name for file in files if is_speed_file(file) or file.name in ("square", "eight")] == []


@pytest.mark.parametrize("command", [["solve"], ["check"], ["options", "--cell", "r1c1"], ["hint", "--all"]])
def test_each_command_takes_plain(command):
    usual, plain = (tapa_json(*command, write("a.tapa", UNIQUE), *more)[0] for more in ((), ["--plain"]))
    for result in (usual, plain):
        shaded = sorted(cell for step in result.pop("steps", ()) for cell in step["shade"])
        result |= {"seconds": 0, "rating": 0, "difficulty": 0, "shaded": shaded}
    assert usual == plain


def test_the_sweep_takes_neighbours_from_the_rules_and_not_from_the_drawing():
    result = tapa_asp.count(tapa_asp.parse(EMPTY, rules=write("drawn.lp", "%@ board: hexagons\n")))
    assert (result.count, result.method) == (3755, "sweep")


def test_a_run_may_be_longer_than_nine():
    puzzle = tapa_asp.load(FAULTS / "far-ring.tapa", rules=FAULTS / "far-ring.lp")
    assert [tapa_asp.count(puzzle, plain=plain).count for plain in (False, True)] == [16, 16]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("I-1", "I-1", "count from 1"),
        ("I-1", "I+1", "without a gap"),
        (
            "I-1,V) :- clue_item(1,1,I,V).\nmeasured(bottom,I",
            "I,V) :- clue_item(1,1,I,V).\nmeasured(bottom,I-1",
            "from 1",
        ),
        ("I-1,V)", "I,V) :- clue_item(1,1,I,V). wraps(row,3). lit(row,0) :- black(1,2). x(I,V)", "closed sequence"),
    ],
)
def test_a_library_says_what_it_cannot_work_with(old, new, complaint):
    rules = write("mine.lp", (FAULTS / "from-zero.lp").read_text().replace(old, new))
    message = error_of(tapa_asp.count, tapa_asp.parse("2 . .\n. . .\n. . .", rules=rules))
    assert "mine.lp" in message and complaint in message


def test_a_fast_form_is_disabled_when_the_file_that_it_stands_for_is_edited():
    for folder in ("asp", "tapa_asp"):
        shutil.copytree(ROOT / folder, folder)
    with Path("asp/vocabulary/adjacent.lp").open("a") as file:
        file.write("adjacent(1,1,1,3). adjacent(1,3,1,1).\n")
    (result,) = tapa_json("count", write("a.tapa", ". . ."), "--stats")
    assert (result["count"], result["stats"]["shortcuts"]["board/square.lp"]) == (
        7,
        "off: vocabulary/adjacent.lp is edited",
    )


def test_no_helper_of_a_user_can_feed_the_speed_rules_of_a_variant():
    """What they read and nothing defines must be a name that users' helpers give way to."""
    asp, loose = ROOT / "asp", set()
    files = [parse_file(load_rule_file(str(path))) for path in asp.rglob("*.lp") if path.parent.name != "tools"]
    defined = PUBLIC.union(INTERNAL_FACTS, *(file.defines for file in files))
    for path in asp.glob("speed/**/*.lp"):
        loose |= parse_file(load_rule_file(str(path))).reads - defined
    assert loose == set()
    rules = write("mine.lp", "in_piece(R,C) :- cell(R,C).\n")
    puzzle = tapa_asp.parse(". . . . . . .\n. 7 . . . . .\n. . . . . . .", variants="islands", rules=rules)
    assert tapa_asp.count(puzzle).count == tapa_asp.count(puzzle, plain=True).count == 18


@pytest.mark.parametrize(
    ("rule", "is_citable"), [("enough(R,C,N) :- _highest(R,C,N).", True), (":- _highest(R,C,8), black(R,C).", False)]
)
def test_a_hint_takes_no_speed_rule_that_forbids_by_a_clue_it_would_not_cite(rule, is_citable):
    assert selection._is_citable(load_rule_file(write("speed.lp", rule))) == is_citable


@pytest.mark.parametrize("name", ["library/true-items", "library/once", "speed/latin/full-lines"])
def test_an_edit_to_any_shipped_file_disables_the_speed_rules(name):
    for folder in ("asp", "tapa_asp"):
        shutil.copytree(ROOT / folder, folder)
    with Path(f"asp/{name}.lp").open("a") as file:
        file.write("edited.\n")
    (result,) = tapa_json("count", write("a.tapa", ". . ."), "--stats")
    assert result["stats"]["shortcuts"]["speed rules"] == f"off: {name}.lp is edited"
