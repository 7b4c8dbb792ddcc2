"""The pairs of built-in variants that are refused, and those that are worth a test."""

from functools import cache
from itertools import combinations, product

from checker import CONTEST_VARIANTS, VARIANTS
from checker.names import LATER_VARIANTS
from random_grids import with_what_they_need
from support import ROOT

import tapa_asp
from tapa_asp.rules.program.rule_set import RuleSet
from tapa_asp.rules.vocabulary import DRAWING, SHADING, STATIC

PAIRS = list(combinations(sorted(VARIANTS), 2))
HELPED = {path.parent.name for path in ROOT.glob("asp/speed/*/*.lp")}
# Through these, one file cannot change the solutions of another.
HARMLESS = {"drawing", "drawn", "bad_input", "off", "extend", "layer", "param_item", "token_part", "path"}
HARMLESS |= {name for name, _ in DRAWING}


def rule_set(names):
    return RuleSet(tuple(str(ROOT / "asp" / "variants" / f"{name}.lp") for name in with_what_they_need(names)))


@cache
def refusal(pair):
    try:
        rule_set(pair)
    except tapa_asp.InputError as error:
        return str(error)
    return None


def seams(name):
    """What it changes, and with that what it reads of what others can change. Speed rules are a change of its own."""
    rules = rule_set([name])
    changes = rules.changes | {name} & HELPED
    return changes - HARMLESS, (changes | {word for word, _ in rules.words_used - STATIC - SHADING}) - HARMLESS


def has_small_puzzles(pair):
    """Some variants leave so few walls that a contest variant seldom fits one."""
    if pair == ("nurikabe", "tapa-and-pata"):
        return False
    has_few_walls = not {*pair}.isdisjoint({"1-n", "dissected", "loop", "latin", "hungarian"})
    return not has_few_walls or {*pair}.isdisjoint([*CONTEST_VARIANTS, *LATER_VARIANTS])


def meeting_pairs():
    """Enough pairs for each changed hook to meet each other change, and each predicate that is read."""
    known, met = {name: seams(name) for name in VARIANTS}, set()
    for pair in PAIRS:
        meetings = {meeting for a, b in (pair, pair[::-1]) for meeting in product(known[a][0], known[b][1])}
        if not meetings <= met and has_small_puzzles(pair) and not refusal(pair):
            met |= meetings
            yield pair
