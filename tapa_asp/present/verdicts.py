"""Put the results of `check`, `hint` and `options` into words."""

from collections import Counter
from collections.abc import Callable

from ..model.board import cell_name
from ..model.hints import Hints
from ..model.items import spot_name
from ..model.phrases import listed, plural
from ..model.reports import ClueOptions, Fault, Option, Report
from ..model.results import Result
from .sentences import cause_of, solution_count

NOTHING_FOLLOWS = "Nothing more follows: the open cells differ between solutions."
_MOST_CLUES_NAMED = 100


def finding(result: Result) -> str:
    """Sum a result up in one phrase, which `--watch` compares with that of the run before."""
    details = []
    if isinstance(result, Report):
        details = _report_details(result)
    elif isinstance(result, Hints) and len(result.steps) == 1:
        details = [f'the step "{result.steps[0].text}"']
    elif isinstance(result, Hints):
        details = [f"{result.difficulty or 'unfinished'} path of {plural(len(result.steps), 'step')}"]
    elif isinstance(result, ClueOptions):
        details = [plural(len(result.options), "option")]
    if not details:
        return solution_count(result)
    return f"{solution_count(result)} ({', '.join(details)})"


def _report_details(report: Report) -> list[str]:
    counts = {
        "spare clue": len(report.spare_spots),
        "clashing clue": len(report.clashing_spots),
        "open cell": sum(row.count("?") for row in report.common or ()),
        "needless variant": len(report.needless or ()),
    }
    details = [plural(count, noun) for noun, count in counts.items() if count]
    if report.answer:
        details.append(f"a {report.answer} answer")
    return details


def fault_line(fault: Fault) -> str:
    """Return an indented line that names a rule, and the place where it is broken."""
    line = f"  {fault.rule}: {fault.description}"
    where = listed(map(cell_name, fault.cells)) or fault.detail
    if where:
        line += f" At {where}."
    return line


def spare_clues(report: Report) -> str:
    if not report.spare_spots:
        return "No clue is spare."
    names = listed(map(spot_name, report.spare_spots), _MOST_CLUES_NAMED)
    return f"Spare clues, of which any one can be erased: {names}."


def clash(report: Report, rule_line: Callable[[Fault], str] = fault_line) -> list[str]:
    """Return the lines that say which clues and rules leave a puzzle without a solution."""
    if report.clashing_spots:
        names = listed(map(spot_name, report.clashing_spots), _MOST_CLUES_NAMED)
        lines = [f"These clash, and no fewer of them do: {names}."]
    else:
        lines = ["The rules alone clash."]
    if report.conflict_rules:
        lines.append("Rules that take part:")
        lines += [rule_line(rule) for rule in report.conflict_rules]
    return lines


def report_verdict(report: Report) -> list[str]:
    """Return the lines that end the output of `check`. The last one says whether the puzzle is sound."""
    lines = []
    if report.key is not None:
        lines.append(answer_key(report))
    if report.needless:
        names = listed(report.needless, joiner="or")
        lines.append(f"A needless variant: the puzzle has the same single solution without {names}.")
    if report.answer == "right":
        lines.append("The answer is right: it obeys the rules.")
    lines.append(_soundness(report))
    return lines


def answer_key(report: Report) -> str:
    """Return the answer key, with the convention that it follows."""
    if report.key_rule:
        return f"Answer key: {report.key} ({report.key_rule})"
    has_column = any(name.startswith("c") for name in report.key_lines or ())
    start = "the left or the top" if has_column else "the left"
    return f"Answer key: {report.key} (shaded runs from {start}, as in the WPF Puzzle Grand Prix)"


def _soundness(report: Report) -> str:
    if report.cut_short:
        return f"Incomplete: {cause_of(report)} before the report was finished."
    if report.sound:
        return "Sound: the solution is unique."
    if report.status == "none":
        return "Not sound: it has no solution."
    if report.status == "multiple":
        return "Not sound: it has multiple solutions."
    return "Not sound: its answer is wrong."


def hints_verdict(hints: Hints) -> list[str]:
    """Return the lines that end the output of `hint`. There are none if its steps say all that there is to say."""
    steps = plural(len(hints.steps), "step")
    if hints.cut_short:
        return [f"Incomplete: {cause_of(hints)} after {steps}."]
    if hints.status == "none":
        return ["No solution, so there is nothing to deduce. `tapa check` shows what clashes."]
    if hints.stuck:
        if hints.steps and hints.steps[0].kind == "wrong mark":
            return []
        return [NOTHING_FOLLOWS]
    if not hints.steps:
        advice = " --fresh ignores the answer." if hints.puzzle.answer_variables else ""
        return [f"Nothing is left to deduce.{advice}"]
    if not hints.difficulty:
        return []
    counts = Counter(step.technique for step in hints.steps)
    techniques = ", ".join(f"{technique}: {count}" for technique, count in counts.most_common())
    return [f"Solved in {steps} ({techniques}). Difficulty: {hints.difficulty}. Rating: {hints.rating}."]


def options_verdict(found: ClueOptions) -> list[str]:
    """Return a line for each clue that can stand in the cell, and then one that counts them."""
    width = max((len(_clues_of(option)) for option in found.options), default=0)
    cell_count = len(found.puzzle.cells)
    lines = []
    for option in found.options:
        effect = "unique" if option.status == "unique" else f"forces {option.forced} of {cell_count} cells"
        lines.append(f"  {_clues_of(option):<{width}}  {effect}")

    noun = "pair" if found.twin else "clue"
    where = listed(cell_name(cell) for cell in (found.cell, found.twin) if cell)
    if found.cut_short:
        lines.append(f"Incomplete: {cause_of(found)} before every {noun} was tried.")
    elif found.options:
        lines.append(f"{plural(len(found.options), noun)} can stand in {where}.")
    else:
        lines.append(f"No {noun} fits {where}.")
    return lines


def _clues_of(option: Option) -> str:
    return " and ".join(clue for clue in (option.clue, option.twin_clue) if clue)
