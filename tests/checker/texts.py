"""Whether the text of a clue describes these runs."""

from functools import cache
from itertools import combinations, permutations
from math import prod

WITH_COMMAS = frozenset({"triangular", "latin", "black-holes", "lits-pieces", "hungarian", "visionary"})
NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII")


def items_of(text, variants):
    return text.split(",") if "," in text or variants & WITH_COMMAS else list(text)


def roman_cuts(word):
    if not word:
        return [[]]
    starts = ((str(value), numeral) for value, numeral in enumerate(NUMERALS, 1) if word.startswith(numeral))
    return [[value, *rest] for value, numeral in starts for rest in roman_cuts(word[len(numeral) :])]


def item_lists(text, variants):
    """Each list of items that the text may stand for."""
    lists = roman_cuts(text) if "roman" in variants else [items_of(text, variants)]
    if "elimination" in variants:
        return [kept for items in lists for kept in combinations(items, len(items) - 1)]
    return lists


def allows(item, value, variants, key):
    """The value 0 is no run."""
    if item == "?":
        return value != 0
    if item in key:
        return value == key[item]
    if isinstance(value, str) or not item.isalnum():
        return item == value
    if item == "M" and "neanderthal" in variants:
        return value >= 2
    if item in ("O", "E") and "odd-even" in variants:
        return value > 0 and value % 2 == (item == "O")
    return item.isdigit() and abs(int(item) - value) == ("knapp-daneben" in variants)


def shared_out(items, values, variants, key):
    """Whether each value can go to one item, so that every item is content."""
    if not items:
        return not values
    item, *others = items
    for size in range(len(values) + 1 if item == "*" or "compound" in variants else 2):
        for taken in combinations(range(len(values)), size):
            mine = [values[at] for at in taken]
            content = bool(mine) if item == "*" else allows(item, mine[0] if size == 1 else sum(mine), variants, key)
            if content and shared_out(others, [x for at, x in enumerate(values) if at not in taken], variants, key):
                return True
    return False


def items_fit(items, values, variants, key):
    if "difference" in variants:
        if len(values) != 2 or len(items) != 1:
            return False
        return items[0] == "?" or allows(items[0], values[1] - values[0], variants, key)
    if "total-false" in variants:
        told = any(allows(item, value, variants, key) for item in items for value in values)
        return len(values) not in (0, len(items)) and not told
    return shared_out(items, values, variants, key)


def fits(text, values, variants, key):
    if "math" in variants:
        return len(values) > 1 and text in ("?", f"+{sum(values)}", f"*{prod(values)}")
    if text == "?" and "zero-question" in variants and not values:
        return True
    return any(items_fit(items, values, variants, key) for items in item_lists(text, variants))


@cache
def keys_that_fit(text, values, variants):
    """Each way to give lengths to the letters of a cipher. Other variants have one, which is empty, or none."""
    letters = sorted({item for item in text if item.isalpha() and "cipher" in variants})
    lengths = range(1, max([8, *values]) + 1) if letters else ()
    keys = (dict(zip(letters, chosen, strict=True)) for chosen in permutations(lengths, len(letters)))
    return [key for key in keys if fits(text, values, variants, key)]
