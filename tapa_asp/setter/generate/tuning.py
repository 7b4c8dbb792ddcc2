"""The numbers that steer the generator. None of them decides whether a puzzle is sound.

Work is counted and never timed, so that a seed always gives the same puzzle.
"""

# Budgets, in conflicts of one search.

GLANCE = 20
"""If a grade is asked for, a clue stays when the solver needs more than this to do without it."""
QUICK = 60
"""By default a clue stays when the solver needs more than this, unless only a few do."""
BRIEF = 300
USUAL = 2000
LONG = 20_000
UNTIL_PROVED = (BRIEF, 1200, 5000, LONG, 80_000, 320_000, None)
"""These are the rounds of erasing when no clue may be spare. A clue that is hard to decide waits for the next."""

# Patience, in moves that bring no new best.

MENDING_PATIENCE = 60
PIECE_PATIENCE = 3
"""This is for mending one piece, and for redrawing pieces before the whole grid is mended."""
PATIENCE_PER_CLUE = 30
"""This is for a search that may add no clue."""
STEERING_PATIENCE = 10
TEMPERATURE = 1.0
"""A search that may add no clue takes a move that opens N more cells with the chance exp(-N / TEMPERATURE)."""

# Fresh starts.

TRIES_PER_LAYOUT = 3
WALLS_PER_DESIGNER = 2
"""The walls of one grounding are somewhat alike."""
TINY = 9
"""A grid of at most so many cells keeps its grounding all the same."""
QUICK_FAILURES = 2
"""A quick way to design, which may miss some puzzles, is given up after so many failures."""
CELLS_TRIED = 1500
"""While the best puzzle has a blemish, more are made until they add up to so many cells."""
MOST_TRIES = 60
COST_OF_A_FAILURE = 5
"""An attempt that gives no puzzle, or that searches for the texts of a draft's places, counts as so many tries."""

# Pieces.

PIECE_SIDE = 6
PIECE_SIDE_IF_LARGE = 16
"""Each piece grounds the whole grid once more, so a large grid gets large ones."""

# Drawing a wall.

FEW_TEXTS = 16
"""So few texts fit only some rings, and a small piece is quick to draw with them."""
MOST_MISFITS = 30
"""After so many layouts in a row without a wall, they are made together with one."""

# Mending.

LAYERS_REDRAWN = (1, 2, 2, 3)
"""A new clue is tried with so many layers of cells redrawn round it, in turn."""
FLAWS_PER_NEW_CLUE = 30
"""One move adds a further clue for so many open cells."""
MOST_MENDED = 0.1
"""A design that leaves more than this share of the cells open is redrawn in pieces."""
ERASURES_COMPARED = 6
"""To lose a clue, so many are dropped on trial, and the search starts from the best."""
SHIFTING = 0.6
"""This share of the moves shifts a clue. The others only change what it says."""
WEIGHT_OF_AN_OPENING = 8
"""A wrong opening, or the lack of the right one, is as bad as so many open cells."""

# Choosing clues.

BATCH = 36
"""Each candidate clue slows every query, so only so many are erased with one grounding, unless they are clauses."""
FEW_CLUES = 80
"""Up to so many clues, the better of two orders of erasing is taken, if few clues are asked for."""
FIRST_SHARE = 0.45
MOST_OPEN = 0.1
"""On a large grid, the first share of the clues is erased at once, unless that opens more than this of the cells."""
CLUES_COMPARED = 8
STEPS_AHEAD = 12
"""To put a clue back, the nearest few are compared by what follows from each within so many steps."""
FEW_DOUBTS = 4
"""If no more clues than this are hard to decide, they get a larger budget. With more, a person is lost anyway."""
WORK_FOR_A_STEP = {"easy": 2000, "medium": 8000, "hard": 20_000}
MOST_HASTE = 8
"""A clue is put back where so much of the reasoner's work finds no step. Each divides it further, up to the second."""
SMALL = 100
WORK_IF_SMALL = 6_000_000
WORK_IF_LARGER = 1_000_000
"""It takes a whole path to learn whether a person needs a clue. That ends once a puzzle has had so much work."""
MOST_TRADED = 0.3
"""One move puts back up to this share of the erased clues, and then erases others."""

# The look of a puzzle. These were tuned until generated classics had the figures of published ones.

LEANING_WHITE = 0.35
"""This share of the cells is tried white first. Left to chance, walls come out too dense."""
ERASED_LATER_BY_SHADED_CELLS = {1: -0.1, 2: -0.1, 4: 0.1, 5: 0.25, 6: 0.3}
LEAST_SHADED_SHARE = 1 / 3
SHARE_OF_EACH_WALL = 0.25
"""Of two walls in one grid, each should take this share of the cells."""
FULL_SHARE = 0.45
"""A wall between a draft's places is grown until it shades this share of the cells."""
STEPS_OF_A_VARIANT = 3
"""A variant's own rule should be cited by so many steps."""
CELLS_PER_STEP = 16
"""A small grid is asked for one such step for so many cells."""
MOST_OUTSIDE_CLUES = 32
"""A puzzle that leans on the outside clues of every line takes the solver very long."""
