"""Hashing for rows of 64-bit words."""

import numpy as np
from numpy.typing import NDArray


def hash_factors(words: int) -> NDArray[np.uint64]:
    """Return a random factor for each word of a row, the same in every run. The sum of the products is a hash."""
    halves = np.random.default_rng(0).integers(2**63, size=words, dtype=np.uint64)
    # An even factor would lose the highest bit of its word.
    odd: NDArray[np.uint64] = halves * 2 + 1
    return odd
