"""Clues that the tools may write into a grid."""

from __future__ import annotations

from ..model.board import ring_patterns, ring_runs
from ..model.errors import InputError, Place
from ..rules.files.header import alphabet_of
from ..rules.program.rule_set import RuleSet
from ..rules.program.selection import Purpose

OFFERING = Purpose(tools=("optional-clues",), changes=("clue", "clue_text"))


def text_of(runs: list[int]) -> str:
    return "".join(map(str, runs)) or "0"


def clue_texts(rules: RuleSet) -> list[str]:
    """Those that the rule files list, or else every classic clue without a `?`."""
    alphabet = alphabet_of([file.header for file in rules.files])
    texts = set()
    for file in rules.files:
        for spelling in file.header.generate:
            if (text := alphabet.read(spelling)) is None:
                raise InputError(f"in '%@ generate:', {alphabet.complaint(spelling)}", Place(file.path))
            texts.add(text)
    return sorted(texts or {text_of(ring_runs(pattern)) for pattern in ring_patterns()})
