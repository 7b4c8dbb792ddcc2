"""Results in words."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..model.board import cell_name
from ..model.marks import Part, cells_and_marks, location, mark_phrase, part_name
from ..model.puzzle import Puzzle
from ..model.results import Result
from ..model.words import listed, plural


def description(puzzle: Puzzle) -> str:
    return f"{puzzle.rows}x{puzzle.cols}, {' + '.join(puzzle.variants) or 'classic'}"


def heading(puzzle: Puzzle) -> str:
    title = f"{puzzle.title} " if puzzle.title else ""
    return f"{puzzle.origin.label}: {title}({description(puzzle)})"


def tally(result: Result) -> str:
    """The number of solutions, as far as it is known."""
    if result.status == "error":
        return "an error"
    found = plural(result.count, "solution") + scope_of(result)
    if result.cut_short:
        return f"{found} so far; incomplete: {cause_of(result)}"
    return found if result.complete else f"at least {found}"


def scope_of(result: Result) -> str:
    """Which solutions it is about, to follow that word. Empty if it is all of them."""
    scope = result.scope
    words = (
        [f"where {' and '.join(' '.join(text.split()).removesuffix('.') for text in scope.where)}"]
        if scope.where
        else []
    )
    if ranked := scope.ranked_by:
        number = "" if result.optimum is None else f" ({result.optimum})"
        words.append(f"with the {'most' if scope.most else 'fewest'} {ranked[0]}/{ranked[1]}{number}")
    if scope.up_to_symmetry:
        number = {None: "", 1: " (there is only the identity)"}.get(
            result.symmetries, f" ({result.symmetries} symmetries)"
        )
        words.append(f"up to symmetry{number}")
    return " " * bool(words) + ", ".join(words)


def chart_caption(result: Result) -> str:
    assert result.counted_by
    name, arity = result.counted_by
    return f"By the number of {name}/{arity}: {tally(result)}."


def cause_of(result: Result) -> str:
    return "time ran out" if result.status == "timeout" else "interrupted"


def verdict(result: Result, listing: bool = False) -> str:
    which = scope_of(result)
    if result.proved is False and result.cut_short and result.count:
        return f"Incomplete: {cause_of(result)}. This has the fewest clues so far, but a puzzle may have fewer."
    if result.seed is not None and result.count and not result.cut_short:
        return f"Drawn evenly from {plural(result.count, 'solution')}{which}, with the seed {result.seed}."
    if result.seed is not None and result.cut_short:
        return f"Incomplete: {cause_of(result)} before the sample was drawn."
    if result.cut_short:
        return f"Incomplete: {cause_of(result)}, with {plural(result.count, 'solution')}{which} found so far."
    if result.status == "none":
        return f"No solution{which}."
    if result.status == "unique":
        return f"This is the only solution{which}." if which else "Unique: this is the only solution."
    if listing or len(result.solutions) != 2:
        ending = "in all" if result.complete else "shown; stopped at the limit, so there may be more"
        return f"{plural(result.count, 'solution')}{which}{',' * bool(which)} {ending}."
    differing = result.solutions[0].parts ^ result.solutions[1].parts
    return f"Multiple solutions{which}: another one differs in {open_parts(differing, result.puzzle)}."


def open_parts(parts: Iterable[Part], puzzle: Puzzle) -> str:
    """The first few. A mark has the words of its rule file, as in "whether r2c3 holds B"."""
    cells, marks = cells_and_marks(parts)
    names = list(map(cell_name, cells))
    for mark in sorted(marks, key=location):
        phrase = mark_phrase(mark, puzzle.conventions.mark_words)
        names.append(f"whether {phrase}" if phrase else part_name(mark))
    return listed(names, 8)


def stats_lines(stats: Mapping[str, Any]) -> str:
    numbers = {name: value for name, value in stats.items() if isinstance(value, int | float)}
    sizes = (f"{value:.0f} {name}" for name, value in numbers.items() if not name.endswith("_seconds"))
    times = (f"{name[:-8]} {value * 1000:.1f} ms" for name, value in numbers.items() if name.endswith("_seconds"))
    method = f"; method: {stats['method']}" if "method" in stats else ""
    states: dict[str, list[str]] = {}
    for name, state in stats["shortcuts"].items():
        states.setdefault(state, []).append(name)
    shortcuts = (f"\n  {', '.join(names)}: {state}" for state, names in sorted(states.items(), reverse=True))
    return f"stats: {', '.join(sizes)}; {', '.join(times)}{method}\nshortcuts:{''.join(shortcuts)}"
