"""Sets of literals, held as integers so that one operation handles a whole set.

A literal says that one variable is true, or that it is false. Variable number n has bit 2n for true and bit 2n+1 for
false. So what is known of a puzzle is one integer, and a supposition needs no undoing.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter

Literals = int

MOST_VARIABLES = 1 << 18
TRUE_LITERALS: Literals = (4**MOST_VARIABLES - 1) // 3
"""This has the bit for true of every variable."""
_VALUE_OF_A_DIGIT = bytes.maketrans(b"01", bytes([0, 1]))


def literal(variable: int, holds: bool) -> Literals:
    return 1 << (2 * variable if holds else 2 * variable + 1)


def opposite(literals: Literals) -> Literals:
    """Return the set in which each of these literals is negated."""
    true = literals & TRUE_LITERALS
    false = literals ^ true
    return true << 1 | false >> 1


def both(literals: Literals) -> Literals:
    """Return both literals of each variable that the set mentions."""
    return literals | opposite(literals)


def union(sets: Iterable[Literals]) -> Literals:
    found = 0
    for literals in sets:
        found |= literals
    return found


def positions(literals: Literals) -> list[int]:
    """Return the place of each literal's bit, lowest first. Half of a place is the number of its variable."""
    found = []
    while literals:
        position = literals.bit_length() - 1
        found.append(position)
        literals ^= 1 << position
    found.reverse()
    return found


def each(literals: Literals) -> list[Literals]:
    """Return each literal as a set of its own."""
    return [1 << position for position in positions(literals)]


def picker(wanted: Sequence[Literals]) -> Callable[[Literals], list[int]]:
    """Return a function that has 1 for each of these literals that is in a set, and 0 for each other and for each 0.

    It spells the set out once, which is quicker than to try each literal against the whole of it.
    """
    width = max(map(int.bit_length, wanted), default=0)
    leading_digits = 0b10 << width
    # With one place too many, there is a tuple even for a single literal.
    pick = itemgetter(*(width + 2 - one.bit_length() if one else 1 for one in wanted), 0)

    def picked(literals: Literals) -> list[int]:
        digits = f"{literals & (1 << width) - 1 | leading_digits:b}".encode().translate(_VALUE_OF_A_DIGIT)
        return list(pick(digits)[:-1])

    return picked
