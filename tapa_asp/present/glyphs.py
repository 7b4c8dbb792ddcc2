"""These are the symbols of clues as SVG paths of pen strokes, so that a picture needs no font."""

# Each glyph is drawn in a box of this size, which the widest ones reach out of.
GLYPH_WIDTH = 56
GLYPH_HEIGHT = 100

# A symbol takes this much room in a line of text, as a share of its height.
_USUAL_ADVANCE = 0.8
_OTHER_ADVANCES = {
    ":": 0.4,
    ",": 0.4,
    ".": 0.4,
    "|": 0.4,
    "I": 0.6,
    "/": 0.65,
    "M": 0.92,
    "W": 0.98,
    "O": 1.2,
    "Q": 1.2,
}

# The letter O is round, so that it differs from the narrow digit 0.
_RING = "M28 2A48 48 0 0 0 28 98A48 48 0 0 0 28 2Z"
_TIMES = "M4 26L52 74M52 26L4 74"
# Glyphs are never filled, so the inner strokes make the star look solid.
_STAR = (
    "M28-8L42 36H88L51 63L65 107L28 80L-9 107L5 63L-32 36H14Z"
    "M28 10L54 91L-14 42H70L2 91ZM28 30L43 76L4 48H52L13 76ZM28 52v8"
)
_ARC = "M56 20C52 8 42 2 30 2C8 2-2 24-2 50S8 98 30 98C42 98 52 92 56 80"
_BOWL = "M4 98V2H28C46 2 54 12 54 28S46 54 28 54H4"

ASTERISK = "M28 14V86M-3 32L59 68M59 32L-3 68"
GLYPHS = {
    "0": "M28 2C10 2 4 22 4 50S10 98 28 98S52 78 52 50S46 2 28 2Z",
    "1": "M12 20L34 2V98",
    "2": "M4 26C4 10 15 2 28 2S53 10 53 26C53 52 10 68 3 98H55",
    "3": "M5 18C9 7 18 2 28 2C42 2 51 11 51 24S40 47 24 47C42 47 54 56 54 72S42 98 28 98C15 98 6 92 2 80",
    "4": "M42 98V2L0 70H58",
    "5": "M50 2H12L6 46C12 39 20 36 28 36C44 36 54 48 54 66S43 98 27 98C15 98 6 92 2 82",
    "6": "M49 12C45 5 38 2 30 2C10 2 2 24 2 54S12 98 29 98C44 98 54 85 54 68S44 39 29 39C16 39 4 49 2 64",
    "7": "M2 2H54C36 28 24 60 20 98",
    "8": "M28 46C14 46 6 37 6 24S15 2 28 2S50 11 50 24S42 46 28 46"
    "C12 46 2 57 2 72S12 98 28 98S54 87 54 72S44 46 28 46Z",
    "9": "M7 88C11 95 18 98 26 98C46 98 54 76 54 46S44 2 27 2C12 2 2 15 2 32S12 61 27 61C40 61 52 51 54 36",
    "?": "M5 24C5 10 15 2 28 2S51 10 51 24C51 44 28 46 28 68M28 96v2",
    "+": "M0 50H56M28 22V78",
    "-": "M6 50H50",
    "=": "M0 34H56M0 66H56",
    "%": "M54 2L2 98M10 6A13 16 0 0 0 10 38A13 16 0 0 0 10 6M46 62A13 16 0 0 0 46 94A13 16 0 0 0 46 62",
    "<": "M54 20L2 50L54 80",
    ">": "M2 20L54 50L2 80",
    "∧": "M-2 76L28 24L58 76",
    "∨": "M-2 24L28 76L58 24",
    ":": "M28 32v4M28 80v4",
    ".": "M28 94v4",
    ",": "M30 90L24 112",
    "/": "M46 2L10 98",
    "÷": "M0 50H56M28 22v2M28 76v2",
    "|": "M28 0V100",
    "o": "M28 22A28 28 0 0 0 28 78A28 28 0 0 0 28 22Z",
    "★": _STAR,
    "×": _TIMES,
    "x": _TIMES,
    "*": _TIMES,
    "▲": "M28-36L74 44H-18ZM28-14L54 33H2ZM28 6L36 22H20Z",
    "A": "M-4 98L28 2L60 98M6 68H50",
    "B": "M4 47H28C60 47 60 2 28 2H4V98H30C64 98 64 47 28 47",
    "C": _ARC,
    "D": "M2 2V98H22C70 98 70 2 22 2Z",
    "E": "M52 2H6V98H52M6 48H46",
    "F": "M52 2H6V98M6 48H46",
    "G": _ARC + "V56H34",
    "H": "M2 2V98M54 2V98M2 48H54",
    "I": "M28 2V98M12 2H44M12 98H44",
    "J": "M48 2V72C48 106 6 106 6 76",
    "K": "M4 2V98M54 2L4 60M22 42L56 98",
    "L": "M8 2V98H52",
    "M": "M-4 98V2L28 72L60 2V98",
    "N": "M2 98V2L54 98V2",
    "O": _RING,
    "P": _BOWL,
    "Q": _RING + "M40 70L72 104",
    "R": _BOWL + "M30 54L55 98",
    "S": "M52 18C44-6 4-2 4 25C4 54 54 42 54 73C54 104 8 106 2 80",
    "T": "M0 2H56M28 2V98",
    "U": "M2 2V68C2 108 54 108 54 68V2",
    "V": "M-2 2L28 98L58 2",
    "W": "M-8 2L10 98L28 24L46 98L64 2",
    "X": "M0 2L56 98M56 2L0 98",
    "Y": "M0 2L28 54L56 2M28 54V98",
    "Z": "M4 2H54L2 98H54",
}


def advance(text: str) -> float:
    """Return the length of a text, in heights of its symbols."""
    return sum(_OTHER_ADVANCES.get(symbol, _USUAL_ADVANCE) for symbol in text)
