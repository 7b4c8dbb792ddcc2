"""The names that rule files share. docs/vocabulary.md explains each; every other name is private to its file."""

from __future__ import annotations

from .scanner import Signature

BASE_RULES = ("connected", "no_pool", "white_clues", "clues")

# A file that says off(Name) or extend(Name) may define the predicate.
HOOKS: dict[str, Signature] = {
    "next_row": ("next_row", 2),
    "next_col": ("next_col", 2),
    "adjacent": ("adjacent", 4),
    "block": ("block", 3),
    "ring": ("ring", 5),
    "counted": ("counted", 2),
    "means": ("means", 2),
    "means_alone": ("means_alone", 2),
}
EXTENSIBLE = {**HOOKS, "clues": ("met", 2)}

READ_ONLY = {
    ("rows", 1),
    ("cols", 1),
    ("cell", 2),
    ("clue", 2),
    ("clue_item", 4),
    ("run", 4),
    ("param", 2),
    ("param_halves", 2),
    ("layer", 4),
}
SHADING = {("black", 2), ("white", 2)}
OPEN = {*SHADING, ("off", 1), ("extend", 1), ("adjacent", 4)}
PUBLIC = {*READ_ONLY, *OPEN, *EXTENSIBLE.values()}

# Facts that only the shipped files read.
INTERNAL_FACTS = {
    ("clue_text", 3),
    ("text_item", 3),
    ("pattern", 9),
    ("fits", 9),
    ("given_black", 2),
    ("given_white", 2),
    ("changed", 1),
    ("on_offer", 3),
}

# The file in asp/vocabulary/ to load when an active file mentions the predicate.
ON_DEMAND = {
    ("white", 2): "white",
    ("adjacent", 4): "adjacent",
    ("block", 3): "block",
    ("clue_item", 4): "clue_item",
    ("counted", 2): "counted",
    ("ring", 5): "ring",
    ("in_run", 3): "ring",
    ("run", 4): "run",
}

MEANING = {("means", 2), ("means_alone", 2)}
READS_CLUE_TEXT = {*MEANING, ("clue_item", 4), ("met", 2)}
READS_CLUES = {*READS_CLUE_TEXT, ("clue", 2), ("run", 4), ("ring", 5)}
