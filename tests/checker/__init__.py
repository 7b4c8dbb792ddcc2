"""The rules in plain Python, from their printed wording. This shares nothing with the product.

A wall is a set of cells. Marks, such as the links of a loop, are in that set too, as text.
"""

from .board import RING, SIDES
from .clues import clues_hold
from .grid import Grid
from .names import CONTEST_VARIANTS, NEW_VARIANTS, ORIGINAL_VARIANTS, VARIANTS
from .reader import read, read_solution
from .solutions import all_solutions, is_solution
from .walls import subsets

__all__ = [
    "CONTEST_VARIANTS", "NEW_VARIANTS", "ORIGINAL_VARIANTS", "RING", "SIDES", "VARIANTS", "Grid",
    "all_solutions", "clues_hold", "is_solution", "read", "read_solution", "subsets",
]  # fmt: skip
