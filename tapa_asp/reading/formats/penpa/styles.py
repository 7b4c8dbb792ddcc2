"""What Penpa+'s numbers and keys stand for."""

SHADED, GREEN = (1, 3, 4, 8), 2
WHITE_DOT, GREY_SQUARE = [8, "ox_B", 2], [3, "square_L", 1]
BLACK_LINE, LOOP_LINE, CROSS = 2, 3, 98
ON_LOOP = {1: True, 4: False}
"""By the kind of an ox_E symbol: a circle, and a cross."""
LOOP_TAG = "tapalikeloop"
BOLD_BORDERS = (2, 21)

FILLS = {"grey": 99, "red": 6, "orange": 10, "yellow": 7, "green": GREEN, "blue": 5, "purple": 11}
DISCS = {"white": 1, "black": 2, "grey": 5}
TINTS = {
    **{"red": "#ffa3a3", "orange": "#ffcc80", "yellow": "#ffffa3"},
    **{"green": "#b3ffb3", "blue": "#c0e0ff", "purple": "#cc99ff"},
}
"""For discs, which have no style in these colours."""

BLACK_TEXT, WHITE_TEXT, TEXT_ON_DISC = 1, 4, 5
TAPA_MODE, NORMAL_MODE, MIDDLE_MODE, SMALL_MODE, LONG_MODE = "4", "1", "6", "5", "8"
OTHER_MODES = {"2": "an arrow", "7": "candidates"}

DRAWINGS = ("numberS", "symbol", "line", "lineE", "freeline", "freelineE", "wall", "cage", "deletelineE")
DRAWING_LISTS = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")

OWN_LINE = 19
"""Penpa+ reads 19 lines. One more has the exact texts and marks, and is dropped if the puzzle is shared again."""
