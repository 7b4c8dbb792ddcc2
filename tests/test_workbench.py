"""`profile`, `test --coverage` and `check --show`."""

import pytest
from support import ROOT, UNIQUE, error_of, long, tapa, tapa_json, thinned, write

import tapa_asp

COSTLY = """% Cheap.
first(R) :- black(R,1).
pair(R,C,A,B) :- black(R,C), black(A,B).
far(R,C) :- pair(R,C,1,1).
far(R,C) :- far(R,B), pair(R,C,R,B).
:- first(9), far(9,9).
"""


def test_profile_counts_the_ground_rules_of_each_statement_largest_first():
    (found,) = tapa_json("profile", write("a.tapa", ". . .\n" * 3), "--rules", write("costly.lp", COSTLY))
    rules = [statement["rules"] for statement in found["statements"]]
    own = {x["line"]: x["rules"] for x in found["statements"] if x["file"] == "costly.lp"}
    assert own == {2: 3, 3: 81, 4: 9, 5: 27, 6: 0}
    assert rules == sorted(rules, reverse=True) and found["statements"][0]["text"].startswith("pair(R,C,A,B) :-")


def test_a_profile_adds_up_to_what_solving_grounds():
    path = ROOT / "puzzles" / "islands" / "6x6.tapa"
    (solved,) = tapa_json("solve", path, "--stats")
    total = sum(cost.rules for cost in tapa_asp.profile(tapa_asp.load(path)).statements)
    assert 0.8 < total / solved["stats"]["rules"] < 1.1


@pytest.mark.parametrize(("limit", "code"), thinned([(("--timeout", "0.5"), 3), (("--memory", "40M"), 2)], 2))
def test_a_statement_that_grounds_for_ever_is_named(limit, code):
    arguments = write("a.tapa", UNIQUE), "--rules", write("endless.lp", "n(0).\nn(X+1) :- n(X).\n:- n(-1)."), *limit
    done = tapa("profile", *arguments)
    assert done.returncode == code and "while endless.lp:2 was being grounded" in done.stdout
    assert "tapa profile" in tapa("solve", *arguments).stderr


RULES = """%@ title: Two rules
corner :- black(1,1).
:- corner.
:- black(1,3).
unused(R) :- black(R,1).
extend(drawing).
dot(R,C) :- black(R,C).
draw_circle((R,C),red) :- dot(R,C).

%@ example: reject
%   # . .
"""


def test_coverage_names_the_rules_that_no_example_needs():
    done = tapa("test", "--coverage", write("a.lp", RULES))
    assert done.returncode == 1
    assert [line.split(": ")[0] for line in done.stdout.splitlines() if "no example needs" in line] == [
        "a.lp:4",
        "a.lp:5",
    ]
    whole = RULES.replace("unused(R) :- black(R,1).", "") + "\n%@ example: 1 solution\n%   . . .\n"
    assert tapa("test", "--coverage", write("a.lp", whole)).returncode == 0
    assert (tapa_asp.coverage("a.lp").tried, tapa_asp.coverage("a.lp").uncovered) == (3, ())


def test_coverage_means_nothing_while_an_example_fails():
    write("a.lp", RULES.replace("reject", "accept"))
    done = tapa("test", "--coverage", "a.lp")
    assert done.returncode == 1 and "no example needs" not in done.stdout
    assert "a.lp:10:1: this example fails" in error_of(tapa_asp.coverage, "a.lp")


@long
@pytest.mark.parametrize("half", [0, 1])
def test_the_examples_of_every_built_in_variant_cover_its_rules(half):
    done = tapa("test", "--coverage", *sorted((ROOT / "asp" / "variants").glob("*.lp"))[half::2])
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("answer", "atoms"), [("answer:\n# # #\n. # .", [[1, 2]]), ("answer:\n# # .\n. . .", []), ("", None)]
)
def test_check_shows_a_predicate_on_the_stored_answer_even_a_wrong_one(answer, atoms):
    rules = write("a.lp", "fork(R,C) :- black(R,C), #count { A,B : adjacent(R,C,A,B), black(A,B) } > 2.\n:- fork(R,C).")
    arguments = "check", write("a.tapa", f". . .\n. . .\n{answer}"), "--rules", rules, "--show", "fork/2"
    (found,) = tapa_json(*arguments)
    assert [x["atoms"] for x in found["show"]] == ([[], []] if atoms is None else [atoms])
    assert f"fork/2 in {'the answer' if answer else 'solution 1'}" in tapa(*arguments).stdout
    report = tapa_asp.check(tapa_asp.load("a.tapa", rules=rules), show="fork/2")
    assert [list(map(list, x.atoms)) for x in report.drawings] == [x["atoms"] for x in found["show"]]
    assert "no active rule defines" in error_of(tapa_asp.check, report.puzzle, show="spoon/2")
