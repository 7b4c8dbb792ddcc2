"""Random clues that a given wall meets."""

from math import prod

from checker.runs import colours_counted, count_of_shaded_clue, in_view, outer_runs, values_of
from checker.texts import NUMERALS, WITH_COMMAS


def random_item(random, grid, value):
    if value and not grid.has("total-false", "latin", "lits-pieces") and random.random() < 0.2:
        return "?"
    if isinstance(value, str):
        return value
    if 0 < value <= 8 and grid.has("cipher") and random.random() < 0.7:
        return "ABCDEFGH"[value - 1]
    if value and grid.has("odd-even") and random.random() < 0.7:
        return "O" if value % 2 else "E"
    if value > 1 and grid.has("neanderthal") and random.random() < 0.7:
        return "M"
    return str(abs(value + random.choice((-1, 1))) if grid.has("knapp-daneben") else value)


def as_told(random, grid, runs):
    """Return the numbers that a clue shows for these runs."""
    if grid.has("difference"):
        return [max(runs) - min(runs)] if runs else [0]
    if grid.has("total-false"):
        lengths = [length for length in range(1, 6) if length not in runs]
        return random.choices(lengths, k=random.choice([size for size in (1, 2, 3) if size != len(runs)]))
    if grid.has("compound"):
        owners = [random.randrange(2) for _ in runs]
        return [sum(run for run, owner in zip(runs, owners, strict=True) if owner == item) for item in {*owners}]
    return runs


def random_clue(random, grid, wall, cell):
    runs = values_of(grid, wall, cell, random.choice(colours_counted(grid, wall, cell)))
    if cell in wall and grid.has("cave", "rundweg"):
        return random_item(random, grid, min(8, count_of_shaded_clue(grid, wall, cell)))
    if "-" in str(runs):
        # The wall could not be lettered or cut into pieces, so no clue fits.
        return "0"
    if grid.has("math"):
        return random.choice([f"+{sum(runs)}", f"*{prod(runs)}", "?"])
    if grid.has("canal-view"):
        return random_item(random, grid, in_view(wall, cell))
    if grid.has("visionary"):
        lists = ([random_item(random, grid, run) for run in found] for found in (runs, outer_runs(wall, cell)))
        return "|".join(",".join(items) or "0" for items in lists)
    told = as_told(random, grid, list(runs))
    if grid.has("elimination"):
        told = [*told, random.randint(1, 8)]
    elif not told:
        told = [0]
    if grid.has("roman"):
        # No numeral is 0, so such a clue does not fit.
        return "".join(NUMERALS[(length - 1) % 8] for length in random.sample(told, len(told)))
    items = [random_item(random, grid, value) for value in told]
    if grid.has("unique-clues") and runs and random.random() < 0.5:
        items[random.randrange(len(items)) :] = ["*"]
    separator = "," if grid.has(*WITH_COMMAS) else ""
    return separator.join(items)
