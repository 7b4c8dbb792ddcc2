"""Clues that the tools may write into a grid."""

from __future__ import annotations

from itertools import combinations_with_replacement

from ..clues import Alphabet, normalise
from ..geometry import ring_patterns, ring_runs
from ..rules.program import Purpose
from ..rules.rule_set import RuleSet

OFFERING = Purpose(tools=("optional-clues",), changes=("clue", "clue_text"))


def text_of(runs: list[int]) -> str:
    return "".join(map(str, runs)) or "0"


def clue_texts(rules: RuleSet) -> list[str]:
    """The clues of classic Tapa that can be placed, or those made of the items that a rule file lists."""
    headers = [file.header for file in rules.files]
    items = sorted({item for header in headers for item in header.generate})
    if not items:
        return sorted({text_of(ring_runs(pattern)) for pattern in ring_patterns()})
    alphabet = Alphabet("".join(header.symbols for header in headers))
    spellings = ("".join(chosen) for size in (1, 2, 3) for chosen in combinations_with_replacement(items, size))
    return sorted({normalise(text) for text in spellings if alphabet.read(text)})
