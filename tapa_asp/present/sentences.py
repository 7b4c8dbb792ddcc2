"""Put puzzles, and the results of solving and counting, into words."""

from collections.abc import Iterable, Sequence

from ..model.board import cell_name
from ..model.marks import Variable, cells_and_marks, location, mark_phrase, variable_name
from ..model.phrases import listed, plural
from ..model.puzzle import Puzzle
from ..model.results import Result, Statistics

_MOST_OPEN_VARIABLES_NAMED = 8


def description(puzzle: Puzzle) -> str:
    """Return the puzzle's size and its variants."""
    variants = " + ".join(puzzle.variants) or "classic"
    return f"{puzzle.rows}x{puzzle.cols}, {variants}"


def heading(puzzle: Puzzle) -> str:
    title = f"{puzzle.title} " if puzzle.title else ""
    return f"{puzzle.origin.label}: {title}({description(puzzle)})"


def solution_count(result: Result) -> str:
    """Return the number of solutions in words, as far as it is known."""
    if result.status == "error":
        return "an error"
    found = plural(result.count, "solution") + scope_of(result)
    if result.cut_short:
        return f"{found} so far; incomplete: {cause_of(result)}"
    if result.complete:
        return found
    return f"at least {found}"


def scope_of(result: Result) -> str:
    """Return the words that follow "solutions" to say which are meant. They are empty if all are meant."""
    scope = result.scope
    phrases = []
    if scope.where:
        conditions = [" ".join(text.split()).removesuffix(".") for text in scope.where]
        phrases.append(f"where {' and '.join(conditions)}")
    if scope.ranked_by:
        name, arity = scope.ranked_by
        extreme = "most" if scope.most else "fewest"
        optimum = "" if result.optimum is None else f" ({result.optimum})"
        phrases.append(f"with the {extreme} {name}/{arity}{optimum}")
    if scope.up_to_symmetry:
        phrases.append(_up_to_symmetry(result.symmetries))
    if not phrases:
        return ""
    return " " + ", ".join(phrases)


def _up_to_symmetry(symmetries: int | None) -> str:
    if symmetries is None:
        return "up to symmetry"
    if symmetries == 1:
        return "up to symmetry (there is none)"
    return f"up to symmetry ({symmetries} symmetries)"


def chart_caption(result: Result) -> str:
    assert result.counted_by
    name, arity = result.counted_by
    return f"By the number of {name}/{arity}: {solution_count(result)}."


def cause_of(result: Result) -> str:
    """Say why a result was cut short."""
    return "time ran out" if result.status == "timeout" else "interrupted"


def verdict(result: Result, *, listing: bool = False) -> str:
    """Return the sentence that ends a result. With `listing`, the user asked for a list of solutions."""
    scope = scope_of(result)
    found = plural(result.count, "solution") + scope
    if result.cut_short:
        return _incomplete_verdict(result, found)
    if result.seed is not None and result.count:
        return f"Drawn evenly from {found}, with the seed {result.seed}."
    if result.status == "none":
        return f"No solution{scope}."
    if result.status == "unique":
        return f"This is the only solution{scope}." if scope else "Unique: this is the only solution."
    if listing or len(result.solutions) != 2:
        comma = "," if scope else ""
        ending = "in all" if result.complete else "shown; stopped at the limit, so there may be more"
        return f"{found}{comma} {ending}."
    first, second = result.solutions
    differing = open_variables(first.variables ^ second.variables, result.puzzle)
    return f"Multiple solutions{scope}: another one differs in {differing}."


def _incomplete_verdict(result: Result, found: str) -> str:
    cause = cause_of(result)
    if result.proved is False and result.count:
        return f"Incomplete: {cause}. This has the fewest clues so far, but a puzzle may have fewer."
    if result.unmet is not None and result.count:
        return f"Incomplete: {cause}. {nearest_miss(result.unmet)}"
    if result.seed is not None:
        return f"Incomplete: {cause} before the sample was drawn."
    return f"Incomplete: {cause}, with {found} found so far."


def nearest_miss(unmet: Sequence[str]) -> str:
    """Say what is wrong with a generated puzzle whose making was cut short."""
    if not unmet:
        return "This puzzle has one solution, but it may have spare clues."
    options = listed(option.replace("_", "-") for option in unmet)
    return f"This is the nearest miss: it has one solution, but does not meet {options}."


def open_variables(variables: Iterable[Variable], puzzle: Puzzle) -> str:
    """Name the first few of these cells and marks. A mark has its rule file's words, as in "whether r2c3 holds B"."""
    cells, marks = cells_and_marks(variables)
    names = [cell_name(cell) for cell in cells]
    for mark in sorted(marks, key=location):
        phrase = mark_phrase(mark, puzzle.conventions.mark_words)
        names.append(f"whether {phrase}" if phrase else variable_name(mark))
    return listed(names, _MOST_OPEN_VARIABLES_NAMED)


def stats_lines(stats: Statistics) -> str:
    """Return the output of `--stats`: a line of sizes and times, and then the shortcuts by their state."""
    sizes = []
    times = []
    for name, value in stats.items():
        if not isinstance(value, int | float):
            continue
        if name.endswith("_seconds"):
            times.append(f"{name.removesuffix('_seconds')} {value * 1000:.1f} ms")
        else:
            sizes.append(f"{value:.0f} {name}")
    summary = f"stats: {', '.join(sizes)}; {', '.join(times)}"
    if "method" in stats:
        summary += f"; method: {stats['method']}"

    shortcuts_by_state: dict[str, list[str]] = {}
    for name, state in stats["shortcuts"].items():
        shortcuts_by_state.setdefault(state, []).append(name)
    lines = [summary, "shortcuts:"]
    for state, names in sorted(shortcuts_by_state.items(), reverse=True):
        lines.append(f"  {', '.join(names)}: {state}")
    return "\n".join(lines)
