"""Kinds of rule file that a shortcut, or a misread statement, could get wrong."""

import re
import subprocess
import sys

import pytest
from support import ROOT, error_of, tapa, tapa_json, write

import tapa_asp

TWO_BY_TWO, TWO_BY_THREE = ". .\n. .", ". . .\n. . ."
RING_ABOVE = ":- ring(R,C,2,R2,C2), black(R2,C2)."
WHITE_ABOVE = "white(R-1,C) :- clue(R,C)."
SWEEPER = "off(clues).\n:- clue_item(R,C,1,N), #count { A,B : ring(R,C,_,A,B), black(A,B) } != N."


def puzzle(text, *rules, **options):
    return tapa_asp.parse(text, rules=[write(f"rule{n}.lp", rule) for n, rule in enumerate(rules)], **options)


@pytest.mark.parametrize(
    ("text", "rules", "count"),
    [
        (
            f"n: 2\n{TWO_BY_TWO}",
            ["#const n=3. :- #count{R,C:black(R,C)} > n.", ":- param(n,N), #count{R,C:black(R,C)} < N."],
            8,
        ),
        (f"n: 2\n{TWO_BY_TWO}", ["#const n=3. :- param(n,N), not N { black(R,C) } n."], 8),
        ("variant: pata\n. 3 .\n. . .", [WHITE_ABOVE], 2),
        (TWO_BY_TWO, ["{ -black(R,C) } :- cell(R,C)."], 12),
        (TWO_BY_TWO, ["-black(1,1).", ":- -black(1,1). -black(2,2) :- #false."], 6),
        (TWO_BY_TWO, ["a. -a :- black(1,1)."], 6),
        (TWO_BY_THREE, ["a :- not-b. -b :- not a."], 33),
        (TWO_BY_THREE, ["#inf < {a;b}."], 33),
        (TWO_BY_THREE, ["start(1;1,2). :- start(1), start(1,2), black(1,1)."], 19),
        (TWO_BY_TWO, ["#external black(9,9). [free]"], 12),
        (TWO_BY_TWO, ["placed(1,1). answer(1). _on(1,1). shape(1,2,3)."], 12),
    ],
)
def test_counts(text, rules, count):
    assert tapa_asp.count(puzzle(text, *rules)).count == count


def test_neighbours_of_ones_own_change_the_wall_only_if_the_file_says_so():
    rule = "adjacent(R,C,R+1,C+1) :- cell(R,C), cell(R+1,C+1)."
    result = tapa_asp.count(puzzle(TWO_BY_TWO, rule))
    assert result.count == 12 and "extend(adjacent)" in result.warnings[0]
    assert tapa_asp.count(puzzle(TWO_BY_TWO, f"extend(adjacent). {rule}")).count == 13


def test_another_files_constant_is_not_used_silently():
    (warning,) = tapa_asp.count(puzzle(TWO_BY_TWO, "#const k=1. :- black(k,2).", ":- black(k,k).")).warnings
    assert "rule1.lp:1:10" in warning and "rule0.lp" in warning


def test_a_constant_defined_twice_is_named_at_both_places():
    write("other.lp", "\n\n\n#const k=3.")
    for rule, second in (
        ("#const k=1.\n#const k=2.", "rule0.lp:2:1"),
        ('#const k=1.\n#include "other.lp".', "other.lp:4:1"),
    ):
        message = error_of(tapa_asp.count, puzzle(TWO_BY_TWO, rule))
        assert "rule0.lp:1:1" in message and second in message


def test_white_off_the_grid_asks_nothing():
    assert tapa("test", write("a.lp", f"{WHITE_ABOVE}\n%@ example: accept\n% 2 #\n% . #\n")).returncode == 0


def test_an_erased_clue_has_no_ring():
    assert tapa_asp.check(puzzle(". . .\n0 2 .", RING_ABOVE)).redundant == ()


@pytest.mark.parametrize(
    ("side", "seed", "rule"),
    [(6, 1, RING_ABOVE), (3, 3, "off(clues). :- #count { R,C : met(R,C) } != 1."), (6, 1, SWEEPER)],
)
def test_a_generated_puzzle_has_one_solution(side, seed, rule):
    text = tapa("generate", "--size", side, "--rules", write("a.lp", rule), "--seed", seed).stdout
    assert tapa("count", write("a.tapa", text), "--format", "lines").stdout == "1\n"


@pytest.mark.parametrize(
    "statement",
    [
        "1 <= #count { C : black(R,C) : cell(R,C) } :- cell(R,1).",
        "1 { black(R,C) : cell(R,C) } :- cell(R,1).",
        "black(R,1); black(R,2) :- cell(R,1).",
        "black(R,C) : cell(R,C) :- cell(R,1).",
        "pick(R,C) : black(R,C) :- cell(R,1).",
        "{ pick(R,C) : black(R,C) } = 1 :- cell(R,1).",
        "#edge (R,R) : white(R,1), white(R,2).",
        "odd :- not odd, white(R,1), white(R,2).",
        "-p(R) :- white(R,1). p(R) :- white(R,2).",
    ],
)
def test_every_kind_of_statement_is_named(statement):
    rule = f"% No row is empty.\n{statement}"
    (step,) = tapa_asp.hint(puzzle("# +\n. +", rule)).steps
    assert (step.shade, [name[-10:] for name in step.rules]) == (((2, 1),), ["rule0.lp:2"])
    clash = tapa_asp.check(puzzle("# +\n+ +", rule)).conflict_rules
    (fault,) = tapa_asp.check(puzzle(". .\n. .\nanswer:\n# +\n+ +", rule)).faults
    assert fault.description == clash[-1].description == "No row is empty."


@pytest.mark.parametrize("rule", [SWEEPER, SWEEPER.replace(":-", "bad(R) :-") + " :- bad(_)."])
def test_a_hint_cites_the_clues_that_it_uses(rule):
    first, *_ = tapa_asp.hint(puzzle("3 . . .\n. . . .\n. . . 1", rule), whole_path=True).steps
    assert (first.shade, first.clues) == (((1, 2), (2, 1), (2, 2)), ((1, 1),))


@pytest.mark.parametrize("name", ["tapa", "classic", "a+b", "a,b", "50%", "sub/line", "yin-yang"])
def test_a_name_that_would_not_read_back_is_refused(name):
    rule = write(f"{name}.lp", ":- black(1,1).")
    write("out/a.tapa", TWO_BY_TWO)
    for command in (["generate", "--size", "4"], ["convert", "out/a.tapa"]):
        done = tapa(*command, "--rules", rule, "-o", "out/new.tapa")
        assert (done.returncode, "Rename" in done.stderr) == (2, True)


def test_a_file_with_a_built_ins_other_name_takes_its_place():
    write("book/notes.lp", "%@ names: Yin-Yang\noff(no_pool).")
    (result,) = tapa_json("count", write("book/a.tapa", f"variant: Yin-Yang\n{TWO_BY_TWO}"))
    assert (result["count"], result["notes"]) == (13, ["book/notes.lp replaces the built-in variant bw."])


@pytest.mark.parametrize(
    ("rule", "limit"),
    [
        (f"n({'1+' * 300_000}1).", "limit of 1000"),
        (f"n({'(' * 300}1{')' * 300}).", "200 deep"),
        ("n(1). " * 200_000, "1 MiB"),
    ],
    ids=["sum", "brackets", "size"],
)
def test_a_rule_file_past_a_limit_is_refused(rule, limit):
    done = tapa("facts", write("a.tapa", TWO_BY_TWO), "--rules", write("a.lp", rule))
    assert (done.returncode, limit in done.stderr) == (2, True)


def test_a_term_at_the_limit_works():
    rule = f"#const one = 1.\n:- black({'+'.join(['0'] * 1000)}+one,1)."
    assert tapa_asp.check(puzzle(f"{TWO_BY_TWO}\nanswer:\n# .\n. .", rule)).faults[0].cells == ((1, 1),)


def test_no_python_names_a_variant():
    # These are everyday words too, or tags of Penpa+.
    names = {path.stem for path in (ROOT / "asp" / "variants").glob("*.lp")} - {"line", "row", "hex", "loop"}
    names -= {"outside", "place", "latin", "irregular", "difference"}
    pattern = re.compile(rf"""["']({"|".join([*names, "pivot"])})["']""")
    assert [path.name for path in (ROOT / "tapa_asp").rglob("*.py") if pattern.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(("variant", "title"), [("hex", "Hexa Tapa"), ("math", "Math Tapa"), ("bw", "Yin-Yang")])
@pytest.mark.parametrize("folder", [".", "book"])
def test_a_copy_under_a_new_name_does_not_take_the_built_ins_place(variant, title, folder):
    write(f"{folder}/copy.lp", (ROOT / "asp" / "variants" / f"{variant}.lp").read_text("utf-8"))
    for name in (variant, title):
        result = tapa_asp.solve(tapa_asp.load(write("book/a.tapa", f"variant: {name}\n. .")))
        assert (result.puzzle.variants, result.notes) == ((variant,), ())


def test_plain_clingo_has_no_remark_on_the_printed_program():
    for variant in ("classic", "like-loop", "skyscrapers", "islands"):
        program = tapa("facts", "--program", write("a.tapa", "2 . .\n. . ."), "--variant", variant).stdout
        done = subprocess.run([sys.executable, "-m", "clingo"], input=program, capture_output=True, text=True)
        assert (done.stderr, "SATISFIABLE" in done.stdout) == ("", True)


@pytest.mark.parametrize("plain", [False, True])
def test_the_condition_of_an_edge_holds_as_written_whatever_the_solver_options(plain):
    rules = "%@ solver: --eq=3\n#edge (1,1) : not white(1,2), not not black(1,2).\n#edge (1,2) : not not white(1,2)."
    puzzle = tapa_asp.parse(". . .", rules=write("a.lp", rules + "\n:- not not black(1,1)."))
    assert list(map(str, tapa_asp.solutions(puzzle, plain=plain))) == ["..#"]


def test_a_solver_option_may_repeat_or_undo_another():
    rules = write("a.lp", "%@ solver: --sign-def=pos --init-moms\n%@ solver: --sign-def=neg")
    assert tapa_asp.count(tapa_asp.parse(". .", rules=rules)).count == 3
