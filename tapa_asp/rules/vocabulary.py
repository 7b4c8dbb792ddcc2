"""The names that rule files share. docs/vocabulary.md explains each; every other name is private to its file."""

from ..model.marks import Signature

CONNECTED = "connected"
BASE_RULES = (CONNECTED, "no_pool", "white_clues", "clues")
# What else `%@ needs:` may ask for: of the board, and that no other file reads what it would misread.
ONE_GRID, UNREAD_CLUES, UNREAD_WHITE = "one_grid", "unread_clues", "unread_white"
TRAITS = ("squares", "rectangle", ONE_GRID, UNREAD_CLUES, UNREAD_WHITE)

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
    "met": ("met", 2),
    "ring_length": ("ring_length", 3),
    "counted_by": ("counted_by", 4),
    "crossed_out": ("crossed_out", 3),
    "joined": ("joined", 4),
}
# A file that needs the second does not hold once the first is changed.
AFFECTS = {
    "met": "clues",
    "ring_length": "ring",
    "counted_by": "counted",
    "crossed_out": "means",
    "joined": "connected",
}
# Once a file changes one of these hooks, the base rule as printed is no longer true.
REWORDED_BY = {
    "clues": {"clues", "met", "counted", "counted_by", "crossed_out", "means", "means_alone", "joined"},
    "no_pool": {"block"},
}

_SHAPES = ("fill", "border", "line", "arrow", "circle", "text", "note", "clue", "join")
DRAWING = {("drawn", 1), *((f"draw_{shape}", 2) for shape in _SHAPES)}
BAD_INPUT = ("bad_input", 2)
TRUE_ITEMS = {("true_item", 4), ("true_part", 5)}
INVENTED = {("new_layer", 4), ("new_regions", 3), ("new_item", 3), ("new_path", 5), ("new_paths", 4)}
"""What a part `#program generate.` may define."""
EXTENSIBLE: dict[str, set[Signature]] = {
    **{name: {signature} for name, signature in HOOKS.items()},
    "drawing": DRAWING,
    "bad_input": {BAD_INPUT},
    "true_item": TRUE_ITEMS,
}

PARAM, HALVES, LAYER, OUTSIDE = ("param", 2), ("param_halves", 2), ("layer", 4), ("outside", 3)
PARAM_ITEM, PATH, TOKEN_PART, SECOND_ITEM = ("param_item", 3), ("path", 5), ("token_part", 3), ("second_item", 4)
STATIC = {("rows", 1), ("cols", 1), ("cell", 2), PARAM, HALVES}
READ_ONLY = {*STATIC, ("clue", 2), ("clue_item", 4), ("run", 4), LAYER}
SHADING = {("black", 2), ("white", 2)}
OPEN = {*SHADING, ("off", 1), ("extend", 1)}

PUBLIC = {
    *(*READ_ONLY, *OPEN, *HOOKS.values(), *DRAWING, *TRUE_ITEMS, *INVENTED, BAD_INPUT, OUTSIDE, ("hole", 2)),
    *(PARAM_ITEM, PATH, TOKEN_PART, SECOND_ITEM, ("sight", 5), ("grid", 3), ("counterpart", 4), ("missing", 1)),
}

# A library file derives these when what it is told cannot be right. The first counts as soon as it is grounded.
MISUSE = ("_misuse", 1)
LIBRARY_FAULT = ("_fault", 1)
# asp/hook-checks.lp derives this, with a cell.
HOOK_FAULT = ("_fault", 2)

# What a speed rule defines that helps the "tally of" a variant.
TALLY, WANTED = ("tally", 4), ("wanted", 3)

# Their first argument is a name.
KEYED = {PARAM, HALVES, LAYER, PARAM_ITEM, PATH, *INVENTED, ("off", 1), ("extend", 1), ("drawn", 1), ("changed", 1)}

# What Python supplies to the shipped files, or looks for whether they are loaded or not.
INTERNAL_FACTS = {
    *(("clue_text", 3), ("text_item", 3), ("pattern", 9), ("fits", 9), ("given_black", 2), ("given_white", 2)),
    *(
        ("changed", 1),
        ("on_offer", 2),
        ("in_piece", 2),
        ("choosy", 0),
        ("placed", 2),
        ("answer", 1),
        ("grid_width", 1),
        ("text_second", 3),
        ("any_input", 0),
    ),
}

# The file to load when an active file mentions the predicate.
ON_DEMAND = {
    ("next_row", 2): "vocabulary/next",
    ("next_col", 2): "vocabulary/next",
    ("white", 2): "vocabulary/white",
    ("adjacent", 4): "vocabulary/adjacent",
    ("block", 3): "vocabulary/block",
    ("clue_item", 4): "vocabulary/clue_item",
    SECOND_ITEM: "vocabulary/second_item",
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

MEANING = {("means", 2), ("means_alone", 2)}
CLUE_TEXT = {("clue_item", 4), SECOND_ITEM, ("met", 2), ("crossed_out", 3)}
ABOUT_A_CLUE = {*CLUE_TEXT, ("clue", 2), ("run", 4), ("ring", 5), ("ring_length", 3), ("counted_by", 4)}
"""These hold only for a clue that stands, whose cell is their first two arguments."""


def show(signature: Signature) -> str:
    return f"{signature[0]}/{signature[1]}"
