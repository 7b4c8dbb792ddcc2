"""The pairs of built-in variants that are refused, and those that are worth a test."""

from itertools import combinations, product

from checker import VARIANTS
from support import ROOT

import tapa_asp
from tapa_asp.rules.files.rule_file import load_rule_file
from tapa_asp.rules.program.rule_set import RuleSet
from tapa_asp.rules.vocabulary import SHADING, STATIC

HELPED = {word for path in ROOT.glob("asp/speed/*.lp") for word in load_rule_file(str(path)).header.helps}


def rule_set(names):
    return RuleSet(tuple(str(ROOT / "asp" / "variants" / f"{name}.lp") for name in names))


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
    return changes, changes | rules.shared - STATIC - SHADING


def meeting_pairs():
    """Enough pairs for each changed hook to meet each other change, and each predicate that is read."""
    known, met = {name: seams(name) for name in VARIANTS}, set()
    for pair in combinations(sorted(VARIANTS), 2):
        meetings = {meeting for a, b in (pair, pair[::-1]) for meeting in product(known[a][0], known[b][1])}
        if pair not in REFUSED and not meetings <= met:
            met |= meetings
            yield pair


def table_of_refusals():
    """Variants that are refused with the same others share a row."""
    rows = {}
    for name in sorted(VARIANTS):
        others = sorted(other for pair in REFUSED if name in pair for other in pair if other != name)
        rows.setdefault(", ".join(f"`{other}`" for other in others), []).append(f"`{name}`")
    return "".join(f"| {', '.join(names)} | {others} |\n" for others, names in rows.items() if others)


REFUSED = {pair for pair in combinations(sorted(VARIANTS), 2) if refusal(pair)}
MEETING = list(meeting_pairs())
