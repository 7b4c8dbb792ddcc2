"""The names that rule files share. docs/vocabulary.md leads to each; every other name is private to its file."""

from ..model.marks import Signature

# The base rules, as off(Name) calls them.

CONNECTED = "connected"
BASE_RULES = (CONNECTED, "no_pool", "white_clues", "clues")

# What `%@ needs:` may ask for beside base rules and hooks.

ONE_GRID = "one_grid"
UNREAD_CLUES = "unread_clues"
UNREAD_WHITE = "unread_white"
TRAITS = ("squares", "rectangle", ONE_GRID, UNREAD_CLUES, UNREAD_WHITE)

# Predicates that come from the puzzle.

PARAM = ("param", 2)
HALVES = ("param_halves", 2)
PARAM_ITEM = ("param_item", 3)
LAYER = ("layer", 4)
OUTSIDE = ("outside", 3)
PATH = ("path", 5)
HOLE = ("hole", 2)
TOKEN_PART = ("token_part", 3)
SECOND_ITEM = ("second_item", 4)
WRITTEN_CLUE = ("written_clue", 2)

STATIC = {("rows", 1), ("cols", 1), ("cell", 2), PARAM, HALVES}
"""No tool changes these while it tries clues."""

READ_ONLY = {*STATIC, LAYER, ("clue", 2), ("clue_item", 4), ("run", 4)}
"""It is an error to define one of these."""

# Predicates that any rule file may define.

SHADING = {("black", 2), ("white", 2)}
OFF = ("off", 1)
EXTEND = ("extend", 1)
OPEN = {*SHADING, OFF, EXTEND}

# Predicates that a rule file may define once it says off(Name) or extend(Name).

HOOKS: dict[str, Signature] = {
    "next_row": ("next_row", 2),
    "next_col": ("next_col", 2),
    "adjacent": ("adjacent", 4),
    "block": ("block", 3),
    "ring": ("ring", 5),
    "counted": ("counted", 2),
    "means": ("means", 2),
    "means_alone": ("means_alone", 2),
    "met": ("met", 2),
    "ring_length": ("ring_length", 3),
    "counted_by": ("counted_by", 4),
    "crossed_out": ("crossed_out", 3),
    "joined": ("joined", 4),
}

AFFECTS = {
    "met": "clues",
    "ring_length": "ring",
    "counted_by": "counted",
    "crossed_out": "means",
    "joined": "connected",
}
"""To change the hook on the left is to change the base rule or hook on the right too."""

REWORDED_BY = {
    "clues": {"met", "counted", "counted_by", "crossed_out", "means", "means_alone", "joined"},
    "no_pool": {"block"},
}
"""Once a file changes one of these hooks, the base rule as printed is no longer true."""

_SHAPES = ("fill", "border", "line", "arrow", "circle", "text", "note", "clue", "join", "bulb", "ink", "second_ink")
DRAWN = ("drawn", 1)
STYLED_LINE = ("draw_line", 4)
PIECE = ("draw_piece", 4)
DRAWING = {DRAWN, STYLED_LINE, PIECE, *((f"draw_{shape}", 2) for shape in _SHAPES)}
BAD_INPUT = ("bad_input", 2)
TRUE_ITEMS = {("true_item", 4), ("true_part", 5)}

EXTENSIBLE: dict[str, set[Signature]] = {
    **{name: {signature} for name, signature in HOOKS.items()},
    "drawing": DRAWING,
    "bad_input": {BAD_INPUT},
    "true_item": TRUE_ITEMS,
}
"""These are the predicates that each extend(Name) lets a file define."""

# Predicates of the part `#program generate.`

INVENTED = {("new_layer", 4), ("new_regions", 3), ("new_item", 3), ("new_path", 5), ("new_paths", 4)}
"""That part may define these."""

WITHOUT_CLUES = ("without_clues", 1)
"""That part may define this too, to keep clues off the paths of some name."""

FIRST_TRY = ("first_try", 0)
NARROWING = {FIRST_TRY, ("in_piece", 2)}
"""That part may read these, to tell the generator where to look first."""

# Predicates of the part `#program key.`

KEY_CELL = ("key_cell", 4)
"""That part may read this, for the cells of each line that the answer key asks for."""

KEY_ITEM = ("key_item", 3)
"""That part defines this."""

# Groups of the predicates above.

PUBLIC = {
    *READ_ONLY,
    *OPEN,
    *HOOKS.values(),
    *DRAWING,
    *TRUE_ITEMS,
    *INVENTED,
    *NARROWING,
    BAD_INPUT,
    HOLE,
    KEY_CELL,
    KEY_ITEM,
    OUTSIDE,
    PARAM_ITEM,
    PATH,
    SECOND_ITEM,
    TOKEN_PART,
    WITHOUT_CLUES,
    WRITTEN_CLUE,
    ("counterpart", 4),
    ("grid", 3),
    ("missing", 1),
    ("sight", 5),
}
"""This is the whole vocabulary."""

MEANING = {("means", 2), ("means_alone", 2)}
"""These say what an item of a clue stands for."""

CLUE_TEXT = {("clue_item", 4), SECOND_ITEM, WRITTEN_CLUE, ("met", 2), ("crossed_out", 3)}
"""These rest on what a clue says."""

ABOUT_A_CLUE = {*CLUE_TEXT, ("clue", 2), ("run", 4), ("ring", 5), ("ring_length", 3), ("counted_by", 4)}
"""These hold only where a clue stands. Its cell is their first two arguments."""

# Predicates that only the shipped files and Python know.

CHANGED = ("changed", 1)
"""changed(Name) holds for each base rule or hook that a rule file or a tool changes."""

ANSWER = ("answer", 1)
"""answer(Mark) holds for each mark that does."""

MISUSE = ("_misuse", 1)
"""A library file derives this when it is told something wrong. It counts as soon as it is grounded."""

LIBRARY_FAULT = ("_fault", 1)
"""A library file derives this too. It counts if it holds whatever the shading, or in some solution."""

HOOK_FAULT = ("_fault", 2)
"""asp/hook-checks.lp derives this. It has a cell, and counts as the fault of a library does."""

INTERNAL_FACTS = {
    CHANGED,
    ANSWER,
    ("any_input", 0),
    ("candidate", 2),
    ("clue_text", 3),
    ("fits", 9),
    ("given_black", 2),
    ("given_mark", 1),
    ("given_white", 2),
    ("grid_width", 1),
    ("pattern", 9),
    ("placed", 2),
    ("ruled_out_mark", 1),
    ("text_item", 3),
    ("text_second", 3),
}
"""Python supplies these to the shipped files, or looks for them whether their file is loaded or not."""

KEYED = {PARAM, HALVES, PARAM_ITEM, LAYER, PATH, OFF, EXTEND, DRAWN, CHANGED, WITHOUT_CLUES, *INVENTED}
"""The first argument of these is a name, such as that of a parameter."""

DEFINED_IN = {
    ("next_row", 2): "vocabulary/next",
    ("next_col", 2): "vocabulary/next",
    ("white", 2): "vocabulary/white",
    ("adjacent", 4): "vocabulary/adjacent",
    ("block", 3): "vocabulary/block",
    ("clue_item", 4): "vocabulary/clue_item",
    SECOND_ITEM: "vocabulary/second_item",
    WRITTEN_CLUE: "vocabulary/written_clue",
    ("grid", 3): "vocabulary/grid",
    ("counterpart", 4): "vocabulary/grid",
    ("counted", 2): "vocabulary/counted",
    ("_highest", 3): "clues/highest",
    ("ring", 5): "vocabulary/ring",
    ("joined", 4): "vocabulary/joined",
    ("sight", 5): "vocabulary/sight",
    ("counted_by", 4): "vocabulary/counted_by",
    ("in_run", 3): "clues/in_run",
    ("ring_length", 3): "vocabulary/ring_length",
    ("run", 4): "clues/run",
    ("means", 2): "clues/meaning",
    ("means_alone", 2): "clues/meaning",
}
"""A program gets the file of asp/ on the right only if one of its rules mentions the predicate."""


def show(signature: Signature) -> str:
    """Write a predicate as clingo does, as in black/2."""
    name, arity = signature
    return f"{name}/{arity}"
