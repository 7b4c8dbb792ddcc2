"""Whether a wall meets the clues."""

from .runs import colours_counted, count_of_shaded_clue, in_view, outer_runs, runs_of, values_of
from .texts import items_of, keys_that_fit


def opposite(grid, cell):
    return grid.rows + 1 - cell[0], grid.cols + 1 - cell[1]


def has_peer(grid, wall, cell, white):
    if (peer := opposite(grid, cell)) in wall or peer in grid.holes:
        return False
    mine, theirs = runs_of(grid, wall, cell, white), runs_of(grid, wall, peer, white)
    return sum(mine) == sum(theirs) and mine != theirs


def keys_for(grid, wall, cell, text, white):
    if cell in wall and grid.has("cave", "rundweg"):
        number, is_one_item = count_of_shaded_clue(grid, wall, cell), len(items_of(text, grid.active)) == 1
        if text == "?" or not is_one_item:
            return [{}] * is_one_item
        return keys_that_fit(text, (number,) * bool(number), grid.active)
    if "visionary" in grid.active:
        text, outer = text.split("|")
        if not keys_that_fit(outer, outer_runs(wall, cell), grid.active):
            return []
    if "canal-view" in grid.active:
        return [{}] * (text in ("?", str(in_view(wall, cell))))
    return keys_that_fit(text, values_of(grid, wall, cell, white), grid.active)


def ways_to_meet(grid, wall, cell, text):
    """Each as the colour that is counted, and the lengths of the clue's letters."""
    return [
        (white, key)
        for white in colours_counted(grid, wall, cell)
        for key in keys_for(grid, wall, cell, text, white)
        if "peers" not in grid.active or has_peer(grid, wall, cell, white)
    ]


def agree(key, other):
    return all((a == b) == (key[a] == other[b]) for a in key for b in other)


def ways_to_meet_the_clues(grid, wall):
    """Each as the runs of every clue."""
    choices = []
    for cell, text in (*grid.clues.items(), *grid.shared_cells):
        if not (ways := ways_to_meet(grid, wall, cell, text)):
            return
        choices.append((cell, ways))
    # Depth first, without recursion: a large grid has a thousand clues.
    stack = [((), {})]
    while stack:
        colours, key = stack.pop()
        if len(colours) < len(choices):
            stack += [((*colours, white), key | more) for white, more in choices[len(colours)][1] if agree(key, more)]
        else:
            yield {cell: runs_of(grid, wall, cell, white) for (cell, _), white in zip(choices, colours, strict=True)}


def clues_hold(grid, wall):
    return any(True for _ in ways_to_meet_the_clues(grid, wall))
