"""The variants that the checker knows."""

ORIGINAL_VARIANTS = [
    *("line", "no-squares", "equal", "bw", "islands", "pata"),
    *("balance", "row", "1-n", "dissected", "diagonal-neighbors"),
]
NEW_VARIANTS = [
    *("hex", "like-loop", "canal-view", "loop", "odd-even", "elimination"),
    *("twilight", "patapa", "math", "skyscrapers", "borders"),
]
SEVERAL_GRIDS = ("twopa", "tapa-and-pata", "regional-match")
CONTEST_VARIANTS = [
    *("neanderthal", "difference", "total-false", "roman", "compound", "unique-clues"),
    *("winds", "cave", "rundweg", "peers", "rope"),
    *("pointless", "nurikabe", "island-sizes", "trimino", "lits", "pentapa", "pentopool", "visit-all"),
    *("ir-irregular", "regional", "lits-regions", "memorized", "nanro", "dead-ends", "compass", "place"),
    *("easy-as", "outside", "nth-seen", "operation"),
    *("triangular", "irregular", "hidden-frame"),
    *("latin", "black-holes", "lits-pieces"),
    *SEVERAL_GRIDS,
]
LATER_VARIANTS = ["thermometer", "star", "visionary", "hungarian"]
VARIANTS = [
    *ORIGINAL_VARIANTS,
    *("zero-question", "knapp-daneben", "toroidal", "make-room", "transparent", "cipher"),
    *NEW_VARIANTS,
    *CONTEST_VARIANTS,
    *LATER_VARIANTS,
]
