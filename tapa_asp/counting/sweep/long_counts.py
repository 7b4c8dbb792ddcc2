"""Arrays of counts that outgrow any machine word.

An array has a column for each count and a row for each digit, the lowest first. So NumPy can add all counts at once,
which is many times quicker than with an array of Python's integers.
"""

import numpy as np
from numpy.typing import NDArray

LongCounts = NDArray[np.uint32]
DigitSums = NDArray[np.uint64]
"""These are counts whose digits are not carried over yet. A word has room for the sum of a whole array of digits."""

_DIGIT_BITS = 32


def long_counts(small_counts: list[int]) -> LongCounts:
    """Return an array of counts that have only one digit."""
    return np.array([small_counts], np.uint32)


def bytes_for_a_count(bits: int) -> int:
    return (bits + _DIGIT_BITS) // 8


def carried(sums: DigitSums) -> LongCounts:
    """Carry over from each digit to the next, and add a digit if some count needs it."""
    rows = []
    carry = np.zeros(sums.shape[1], np.uint64)
    for row in sums:
        with_carry = row + carry
        # The conversion keeps the low bits.
        rows.append(with_carry.astype(np.uint32))
        carry = with_carry >> _DIGIT_BITS
    if carry.any():
        rows.append(carry.astype(np.uint32))
    return np.stack(rows)


def total(counts: LongCounts) -> int:
    """Return the sum of all the counts."""
    return sum(int(digits.sum(dtype=np.uint64)) << (place * _DIGIT_BITS) for place, digits in enumerate(counts))


def sum_of_products(counts: LongCounts, others: LongCounts) -> int:
    """Multiply each count by the other in its column, and return the sum."""
    result = 0
    for place, digits in enumerate(counts):
        # The product of two digits fills a word, so it must be carried over before it is summed.
        result += total(carried(others * digits.astype(np.uint64))) << (place * _DIGIT_BITS)
    return result
