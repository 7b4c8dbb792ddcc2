"""Puts what the workbench finds into words, panels and JSON."""

import json
from collections.abc import Iterator, Sequence
from itertools import product
from math import isqrt
from typing import NamedTuple

from ..model.board import Cell
from ..model.findings import Comparison, Cost, Difference, Profile
from ..model.phrases import listed, plural, readable
from .figure import Figure, Highlight, Panel, Section
from .verdicts import fault_line

# A statement is cut to this length, so that a row of the profile fits a terminal.
_WIDEST_STATEMENT = 70
# A comparison takes 25 sizes by default, and its verdict may name them all.
_MOST_SIZES = 25
_VERDICTS = {
    "same": "The same: {first} and {second} accept the same answers.",
    "stricter": "Stricter: {second} accepts only what {first} accepts, but not all of that.",
    "looser": "Looser: {second} accepts all that {first} accepts, and more.",
    "different": "Different: {first} and {second} each accept something that the other refuses.",
}
_CAUSES = {"timeout": "time ran out", "interrupted": "interrupted"}


class _Row(NamedTuple):
    """This is one line of the table of a profile."""

    rules: str
    milliseconds: str
    place: str
    text: str


def comparison_sections(found: Comparison) -> list[Section]:
    """Return a section that draws each difference."""
    return [Section(difference.puzzle, [_panel(found, difference)]) for difference in found.differences]


def _panel(found: Comparison, difference: Difference) -> Panel:
    puzzle = difference.puzzle
    accepting, refusing = _accepting_and_refusing(found, difference)
    caption = [f"Only {accepting} accepts this answer. Under {refusing} it breaks:"]
    caption += map(fault_line, difference.faults)
    highlights: dict[Cell, Highlight] = {cell: "wrong" for fault in difference.faults for cell in fault.cells}
    return Panel(caption, Figure(puzzle, puzzle.answer_shading, dict(highlights.items()), marks=puzzle.answer_marks))


def _names(found: Comparison) -> tuple[str, str]:
    if found.first == found.second:
        return "the first", "the second"
    return found.first, found.second


def _accepting_and_refusing(found: Comparison, difference: Difference) -> tuple[str, str]:
    first, second = _names(found)
    return (first, second) if difference.is_of_first else (second, first)


def comparison_verdict(found: Comparison) -> list[str]:
    """Return the lines that give the verdict, and that say how far it is proved."""
    first, second = _names(found)
    if found.relation == "different":
        return [_VERDICTS["different"].format(first=first, second=second)]
    if found.relation in _VERDICTS:
        return [_VERDICTS[found.relation].format(first=first, second=second), f"That is proved {_scope(found)}."]
    if found.relation == "undecided":
        lead = f"Undecided: no difference between {first} and {second} was found, but not every puzzle was covered."
    elif found.relation == "not same":
        accepting, refusing = _accepting_and_refusing(found, found.differences[0])
        lead = f"Not the same: {accepting} accepts something that {refusing} refuses. The other way round is undecided."
    else:
        return _cut_short_verdict(found)
    return [lead, f"The search on {_sizes(found.sizes)} left out {listed(found.left_out)}."]


def _cut_short_verdict(found: Comparison) -> list[str]:
    cause = _CAUSES.get(found.status, "interrupted")
    if not found.sizes:
        return [f"Incomplete: {cause} before any size was settled."]
    scope = _scope(found)
    if found.left_out:
        scope += f", apart from {listed(found.left_out)}"
    if not found.differences:
        return [f"Incomplete: {cause}. No difference exists {scope}."]
    _, refusing = _accepting_and_refusing(found, found.differences[0])
    return [f"Incomplete: {cause}. They are not the same. Nothing is accepted only by {refusing} {scope}."]


def _scope(found: Comparison) -> str:
    scope = f"on {_sizes(found.sizes)}, for every puzzle"
    return f"{scope} with the given {listed(found.fixed)}" if found.fixed else scope


def _sizes(sizes: Sequence[str]) -> str:
    longest = isqrt(len(sizes))
    square = {f"{rows}x{cols}" for rows, cols in product(range(1, longest + 1), repeat=2)}
    if longest > 1 and set(sizes) == square:
        return f"every size up to {longest}x{longest}"
    return listed(sizes, _MOST_SIZES)


def cost_lines(profile: Profile, most: int | None) -> Iterator[str]:
    """Yield the lines of a table with the costliest statements."""
    costs = profile.statements
    shown = costs[:most]
    rows = [_Row("Rules", "ms", "Statement", ""), *map(_row, shown)]
    rules_width = max(len(row.rules) for row in rows)
    time_width = max(len(row.milliseconds) for row in rows)
    place_width = max(len(row.place) for row in rows)
    for row in rows:
        columns = [row.rules.rjust(rules_width), row.milliseconds.rjust(time_width), row.place.ljust(place_width)]
        yield "  ".join([*columns, row.text]).rstrip()
    if len(costs) > len(shown):
        yield f"and {plural(len(costs) - len(shown), 'smaller statement')}; --all lists them."


def _row(cost: Cost) -> _Row:
    rules = readable(cost.rules)
    if not cost.finished:
        rules += "+"
    text = cost.text
    if len(text) > _WIDEST_STATEMENT:
        text = text[: _WIDEST_STATEMENT - len("...")] + "..."
    return _Row(rules, f"{cost.seconds * 1000:.1f}", _place(cost), text)


def profile_verdict(profile: Profile) -> str:
    """Return the totals of a profile, or else where it stopped."""
    if profile.complete:
        rules = sum(cost.rules for cost in profile.costs)
        seconds = sum(cost.seconds for cost in profile.costs)
        return f"In all, {plural(rules, 'ground rule')} in {seconds * 1000:.1f} ms."
    cause = _CAUSES.get(profile.status, "it stopped")
    if profile.under_way:
        return f"Incomplete: {cause} while {listed(map(_place, profile.under_way))} was being grounded."
    return f"Incomplete: {cause}."


def _place(cost: Cost) -> str:
    return f"{cost.file}:{cost.line}"


def as_json(finding: Comparison | Profile) -> str:
    """Return a finding as one line of JSON."""
    members: dict[str, object] = {
        "status": finding.status,
        "complete": finding.complete,
        "seconds": round(finding.seconds, 6),
        "warnings": finding.warnings,
        "notes": finding.notes,
        "error": finding.error,
    }
    if isinstance(finding, Profile):
        members["statements"] = [cost._asdict() for cost in finding.statements]
    else:
        members |= {
            "first": finding.first,
            "second": finding.second,
            "relation": finding.relation,
            "only_first": finding.only_first,
            "only_second": finding.only_second,
            "sizes": finding.sizes,
            "clues": finding.clues,
            "fixed": finding.fixed,
            "left_out": finding.left_out,
        }
    return json.dumps(members) + "\n"
