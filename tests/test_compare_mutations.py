"""This changes one thing in a small rule file, and checks `compare` against the solutions of every small puzzle."""

import os
from functools import cache
from itertools import product
from random import Random

import pytest
from support import trials, write

import tapa_asp
from tapa_asp.solver.problem import Problem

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
