"""This changes one thing in a small rule file, and checks `compare` against the solutions of every small puzzle."""

import os
from functools import cache
from itertools import permutations, product
from random import Random

import pytest
from support import long, trials, write

import tapa_asp
from tapa_asp.solver.problem import Problem
from tapa_asp.workbench import comparing, one_way

TEMPLATE = """%@ param: k, {range}, {default}
#const a = {a}.
#const b = {b}.
#const c = {c}.
dark(C) :- {dark}.
:- {limit}, #count {{ C : dark(C) }} > Most.
{about_clues}
"""
OPTIONS = {
    "range": ("1..2", "0..2", "1..cols"),
    "default": ("default 1", "default 2", "optional"),
    "a": ("1", "2"),
    "b": ("a", "a+1", "2"),
    "c": ("b", "b-1", "b+a-1"),
    "dark": ("black(1,C)", "cell(1,C), not white(1,C)", "cols(W), C = 1..W, not white(1,C)"),
    "limit": ("param(k,Most)", "Most = c", "param(k,K), Most = K+c-1", "param(k,K), Most = 3-K"),
    "about_clues": (
        "",
        'extend(means_alone). means_alone("?",0).',
        ':- clue_item(_,_,c,"?").',
        ':- clue_item(_,_,2,"?"), param(k,b).',
        'extend(bad_input). bad_input(k,"no") :- clue_item(_,_,1,"?"), param(k,2).',
    ),
}
# The middle cell is the only one that can have two runs round it.
ROWS = (". . .", "? . .", "1 . .", ". ? .", ". 1? .", ". ?? .", ". 11 .", ". 0 .", "~ . .", ". ~ .", "# + .", "~ ? .")
SETTINGS = ("", "k: 0\n", "k: 1\n", "k: 2\n", "k: 3\n")
PUZZLES = [f"{setting}1x3\n{row}\n" for setting, row in product(SETTINGS, ROWS)]
RELATIONS = {(False, False): "same", (True, False): "stricter", (False, True): "looser", (True, True): "different"}
FIRST_SEED = int(os.environ.get("TAPA_TEST_SEED", "0"))


def rule_files(seed):
    """Write a random rule file, and one that differs from it in one place."""
    random = Random(seed)
    original = {name: random.choice(options) for name, options in OPTIONS.items()}
    name = random.choice(list(OPTIONS))
    mutant = original | {name: random.choice([option for option in OPTIONS[name] if option != original[name]])}
    return write(f"a{seed}.lp", TEMPLATE.format(**original)), write(f"b{seed}.lp", TEMPLATE.format(**mutant))


@cache
def solutions(text, rules):
    try:
        return set(Problem(tapa_asp.parse(text, rules=rules), plain=True).solver().solutions(100))
    except tapa_asp.InputError:
        return set()


def accepts_more(one, other, puzzles):
    return any(solutions(text, one) - solutions(text, other) for text in puzzles)


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + int(os.environ.get("TAPA_TEST_CASES", trials(3, 12)))))
def test_the_verdict_agrees_with_the_solutions_of_small_puzzles(seed):
    first, second = rule_files(seed)
    found = tapa_asp.compare(first, second, size=(1, 3))
    # A difference may need a puzzle that is not in the list, so those that were found are solved too.
    puzzles = [*filter(None, (found.only_first, found.only_second)), *PUZZLES]
    assert found.relation == RELATIONS[accepts_more(first, second, puzzles), accepts_more(second, first, puzzles)]


LINKS = "{ link(R,C,A,B) } :- adjacent(R,C,A,B), (R,C) < (A,B). off(joined). joined(R,C,A,B) :- link(R,C,A,B).\n"
# Each of these measures the runs round a clue in its own way. Some come to the same, and some do for most clues.
MEASURES = (
    ":- black(1,1), white(1,1).",
    "off(counted). counted(R,C) :- cell(R,C), not white(R,C).",
    "off(counted). counted(R,C) :- black(R,C), (R,C) != (2,3).",
    "off(counted). counted(R,C) :- black(R,C). counted(2,3) :- cell(2,3), black(1,3), black(1,1), black(2,1).",
    "off(joined). joined(R,C,A,B) :- adjacent(R,C,A,B), black(R,C), black(A,B).",
    "off(connected). off(joined). joined(R,C,A,B) :- adjacent(R,C,A,B), C+B != 5.",
    "off(connected).",
    LINKS,
    LINKS + "off(connected). :- link(R,C,A,B), white(R,C).",
    LINKS + "off(connected). :- link(1,1,1,2), link(1,2,1,3).",
    "off(connected). { dim(1,1) }. off(counted). counted(R,C) :- black(R,C), not dim(R,C).",
)
PAIRS = list(permutations(range(len(MEASURES)), 2))


def relation(first, second):
    """Compare two rule files on a 2x3, in this process."""
    boards = [tuple(tapa_asp.empty(2, 3, rules=rules) for rules in (first, second))]
    *_, found, _ = comparing.compare(boards, is_board_fixed=False)
    return found.result.relation


@long
@pytest.mark.parametrize(("first", "second"), [(6, 9), *Random(FIRST_SEED).sample(PAIRS, 2)])
def test_a_proof_by_equal_runs_agrees_with_trying_every_clue(first, second, monkeypatch):
    files = write("a.lp", MEASURES[first]), write("b.lp", MEASURES[second])
    with_the_proof = relation(*files)
    monkeypatch.setattr(one_way._OneWay, "_holds_with_the_same_runs", lambda self: False)
    assert with_the_proof == relation(*files)


def test_a_free_choice_of_links_is_compared_without_trying_every_clue(monkeypatch):
    monkeypatch.setattr(one_way._OneWay, "_refused_by_a_rule", lambda *_: pytest.fail("every clue was tried"))
    every_link = f"{LINKS}:- adjacent(R,C,A,B), black(R,C), black(A,B), not joined(R,C,A,B).\n"
    every_link += ":- joined(R,C,_,_), white(R,C)."
    assert relation(write("a.lp", MEASURES[0]), write("b.lp", every_link)) == "same"
