"""What Penpa+'s numbers and keys stand for."""

SHADED, GREEN = (1, 3, 4, 8), 2
WHITE_DOT = [8, "ox_B", 2]
LOOP_LINE, CROSS = 3, 98
ON_LOOP = {1: True, 4: False}
"""By the kind of an ox_E symbol: a circle, and a cross."""
LOOP_TAG = "tapalikeloop"
BOLD_BORDERS = (2, 21)

TAPA_MODE, NORMAL_MODE, MIDDLE_MODE, SMALL_MODE = "4", "1", "6", "5"
OTHER_MODES = {"2": "an arrow", "7": "candidates"}

DRAWINGS = ("numberS", "symbol", "line", "lineE", "freeline", "freelineE", "wall", "cage", "deletelineE")
DRAWING_LISTS = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")

OWN_LINE = 19
"""Penpa+ reads 19 lines. One more has what no drawing says exactly, and is dropped if the puzzle is edited."""
