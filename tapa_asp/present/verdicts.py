"""The results of the setter's tools in words."""

from collections import Counter
from collections.abc import Callable, Sized

from ..model.board import cell_name
from ..model.items import spot_name
from ..model.reports import ClueOptions, Fault, Hints, Report
from ..model.results import Result
from ..model.words import listed, plural
from .sentences import cause_of, tally

NOTHING_FOLLOWS = "Nothing more follows: the open cells differ between solutions."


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
        return [*lines, f"Incomplete: {cause_of(report)} before the report was finished."]
    reasons = {"none": "it has no solution", "multiple": "it has multiple solutions"}
    reason = reasons.get(report.status, "its answer is wrong")
    return [*lines, "Sound: the solution is unique." if report.sound else f"Not sound: {reason}."]


def hints_verdict(hints: Hints) -> list[str]:
    if hints.cut_short:
        return [f"Incomplete: {cause_of(hints)} after {plural(len(hints.steps), 'step')}."]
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
        return [*lines, f"Incomplete: {cause_of(found)} before every {noun} was tried."]
    return [*lines, f"{plural(len(lines), noun)} can stand in {where}." if lines else f"No {noun} fits {where}."]
