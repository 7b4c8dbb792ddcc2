"""Results in words."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sized
from typing import Any

from ..model.board import cell_name
from ..model.items import spot_name
from ..model.marks import Part, cells_and_marks, location, mark_phrase, part_name
from ..model.puzzle import Puzzle
from ..model.results import ClueOptions, Fault, Hints, Report, Result
from ..model.words import listed, plural

NOTHING_FOLLOWS = "Nothing more follows: the open cells differ between solutions."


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
        return f"{found} so far; incomplete: {_cause(result)}"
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


def finding(result: Result) -> str:
    """What --watch compares."""
    details = []
    if isinstance(result, Report):
        spots: dict[str, Sized] = {
            "spare clue": result.spare_spots,
            "clashing clue": result.clashing_spots,
            "open cell": [token for row in result.common or () for token in row if token == "?"],
            "needless variant": result.needless or (),
        }
        details = [plural(len(found), noun) for noun, found in spots.items() if found]
        details += [f"a {result.answer} answer"] if result.answer else []
    elif isinstance(result, Hints) and len(result.steps) == 1:
        details = [f'the step "{result.steps[0].text}"']
    elif isinstance(result, Hints):
        details = [f"{result.difficulty or 'unfinished'} path of {plural(len(result.steps), 'step')}"]
    elif isinstance(result, ClueOptions):
        details = [plural(len(result.options), "option")]
    return tally(result) + (f" ({', '.join(details)})" if details else "")


def _cause(result: Result) -> str:
    return "time ran out" if result.status == "timeout" else "interrupted"


def verdict(result: Result, listing: bool = False) -> str:
    which = scope_of(result)
    if result.proved is False and result.cut_short and result.count:
        return f"Incomplete: {_cause(result)}. This has the fewest clues so far, but a puzzle may have fewer."
    if result.seed is not None and result.count and not result.cut_short:
        return f"Drawn evenly from {plural(result.count, 'solution')}{which}, with the seed {result.seed}."
    if result.seed is not None and result.cut_short:
        return f"Incomplete: {_cause(result)} before the sample was drawn."
    if result.cut_short:
        return f"Incomplete: {_cause(result)}, with {plural(result.count, 'solution')}{which} found so far."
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


def fault_line(fault: Fault) -> str:
    where = listed(map(cell_name, fault.cells)) or fault.detail
    return f"  {fault.rule}: {fault.description}" + (f" At {where}." if where else "")


def spare_clues(report: Report) -> str:
    names = listed(map(spot_name, report.spare_spots), 100)
    return f"Spare clues, of which any one can be erased: {names}." if names else "No clue is spare."


def clash(report: Report, rule_line: Callable[[Fault], str] = fault_line) -> list[str]:
    names, rules = listed(map(spot_name, report.clashing_spots), 100), report.conflict_rules or ()
    lead = f"These clash, with none to spare: {names}." if names else "The rules alone clash."
    return [lead, *["Rules that take part:"] * bool(rules), *map(rule_line, rules)]


def report_verdict(report: Report) -> list[str]:
    lines = []
    if report.key is not None:
        lines.append(f"Answer key: {report.key} (shaded runs from the left, as in the WPF Puzzle Grand Prix)")
    if report.needless:
        names = listed(report.needless, joiner="or")
        lines.append(f"A needless variant: it has the same single solution without {names}.")
    if report.answer == "right":
        lines.append("The answer is right: it obeys the rules.")
    if report.cut_short:
        return [*lines, f"Incomplete: {_cause(report)} before the report was finished."]
    reasons = {"none": "it has no solution", "multiple": "it has multiple solutions"}
    reason = reasons.get(report.status, "its answer is wrong")
    return [*lines, "Sound: the solution is unique." if report.sound else f"Not sound: {reason}."]


def hints_verdict(hints: Hints) -> list[str]:
    if hints.cut_short:
        return [f"Incomplete: {_cause(hints)} after {plural(len(hints.steps), 'step')}."]
    if hints.status == "none":
        return ["No solution, so there is nothing to deduce. `tapa check` shows what clashes."]
    if hints.stuck:
        wrong = hints.steps and hints.steps[0].kind == "wrong mark"
        return [] if wrong else [NOTHING_FOLLOWS]
    if not hints.steps:
        return ["Nothing is left to deduce." + (" --fresh ignores the answer." if hints.puzzle.answer_parts else "")]
    if not hints.difficulty:
        return []
    kinds = ", ".join(f"{kind}: {count}" for kind, count in Counter(step.kind for step in hints.steps).most_common())
    solved = f"Solved in {plural(len(hints.steps), 'step')} ({kinds})."
    return [f"{solved} Difficulty: {hints.difficulty}. Rating: {hints.rating}."]


def options_verdict(found: ClueOptions) -> list[str]:
    where = listed(map(cell_name, filter(None, (found.cell, found.twin))))
    noun, total = "pair" if found.twin else "clue", len(found.puzzle.cells)
    clues = [" and ".join(filter(None, (option.clue, option.twin_clue))) for option in found.options]
    width = max(map(len, clues), default=0)
    lines = [
        f"  {text:<{width}}  {'unique' if option.status == 'unique' else f'forces {option.forced} of {total} cells'}"
        for text, option in zip(clues, found.options, strict=True)
    ]
    if found.cut_short:
        return [*lines, f"Incomplete: {_cause(found)} before every {noun} was tried."]
    return [*lines, f"{plural(len(lines), noun)} can stand in {where}." if lines else f"No {noun} fits {where}."]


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
