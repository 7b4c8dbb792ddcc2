"""These are the numbers and names by which Penpa+ says how something is drawn."""

# Styles of a cell's surface.
DARK_GREY = 1
GREEN = 2
LIGHT_GREY = 3
BLACK = 4
GREY = 8
SHADED = (DARK_GREY, LIGHT_GREY, BLACK, GREY)
"""The answer check of Penpa+ counts these as shading."""
FILLS = {"grey": 99, "red": 6, "orange": 10, "yellow": 7, "green": GREEN, "blue": 5, "purple": 11}
"""These stand for the colours that rule files fill cells with. None of them counts as shading."""

# A symbol is a list of its style, its name, and whether it lies behind the lines or in front of them.
BEHIND_LINES = 1
BEFORE_LINES = 2
WHITE_DOT = [8, "ox_B", BEFORE_LINES]
GREY_SQUARE = [3, "square_L", BEHIND_LINES]
LARGE_DISC = "circle_L"
SMALL_DISC = "circle_SS"
DISCS = {"white": 1, "black": 2, "grey": 5}
DISC_COLOURS = {
    "red": "#ffa3a3",
    "orange": "#ffcc80",
    "yellow": "#ffffa3",
    "green": "#b3ffb3",
    "blue": "#c0e0ff",
    "purple": "#cc99ff",
}
"""Discs have no style in these colours, so they get a custom colour."""

# Styles of a line.
BLACK_LINE = 2
GREEN_LINE = 3
THICK_LINE = 21
CROSS = 98
COLOURED_LINES = {"green": GREEN_LINE, "grey": 5, "red": 8, "blue": 9}
BOLD_BORDERS = (BLACK_LINE, THICK_LINE)
ERASED_GRID_LINE = 1

# A text is a list of its characters, its style and its mode.
BLACK_TEXT = 1
WHITE_TEXT = 4
TEXT_ON_DISC = 5
NORMAL_MODE = "1"
TAPA_MODE = "4"
SMALL_MODE = "5"
MIDDLE_MODE = "6"
LONG_MODE = "8"
MODES_OF_NO_CLUE = {"2": "an arrow", "7": "candidates"}
"""A text in one of these modes is no Tapa clue. The values are words for a message."""

LOOP_TAG = "tapalikeloop"
TAPA_TAG = "tapa"
