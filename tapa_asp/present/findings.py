"""What the workbench finds, in words, panels and JSON."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import fields

from ..model.findings import Comparison, Cost, Difference, Finding, Profile
from ..model.reports import NOT_IN_JSON
from ..model.words import listed, plural, readable
from .figure import Figure, Highlight, Panel, Section
from .verdicts import fault_line

_WIDEST_TEXT, _MOST_CLUES = 70, 60
_VERDICTS = {
    "same": "The same: {first} and {second} accept the same answers",
    "stricter": "Stricter: {second} accepts only what {first} accepts, but not all of that",
    "looser": "Looser: {second} accepts all that {first} accepts, and more",
    "different": "Different: {first} and {second} each accept something that the other refuses",
}


def comparison_sections(found: Comparison) -> list[Section]:
    return [Section(difference.puzzle, [_panel(found, difference)]) for difference in found.differences]


def _panel(found: Comparison, difference: Difference) -> Panel:
    puzzle, names = difference.puzzle, _names(found)
    accepting, refusing = (names[key] for key in ("first", "second")[:: 1 if difference.is_of_first else -1])
    wrong: Highlight = "wrong"
    highlights = {cell: wrong for fault in difference.faults for cell in fault.cells}
    caption = [
        f"Only {accepting} accepts this answer. Under {refusing} it breaks:",
        *map(fault_line, difference.faults),
    ]
    return Panel(caption, Figure(puzzle, puzzle.answer_shading, dict(highlights.items()), marks=puzzle.answer_marks))


def _names(found: Comparison) -> dict[str, str]:
    if found.first == found.second:
        return {"first": "the first", "second": "the second"}
    return {"first": found.first, "second": found.second}


def comparison_verdict(found: Comparison) -> list[str]:
    if found.relation == "different":
        return [f"{_VERDICTS['different'].format(**_names(found))}."]
    scope = f"on {_sizes(found.sizes)}, with every layout of the clues {listed(found.clues, _MOST_CLUES)}"
    if found.relation:
        return [f"{_VERDICTS[found.relation].format(**_names(found))}.", f"That is proved {scope}."]
    cause = "time ran out" if found.status == "timeout" else "interrupted"
    if not found.sizes:
        return [f"Incomplete: {cause} before any size was settled."]
    if not found.differences:
        return [f"Incomplete: {cause}. No difference exists {scope}."]
    accepting = _names(found)["second" if found.differences[0].is_of_first else "first"]
    return [f"Incomplete: {cause}. They are not the same. Nothing is accepted only by {accepting} {scope}."]


def _sizes(sizes: Sequence[str]) -> str:
    side = round(len(sizes) ** 0.5)
    is_all = {*sizes} == {f"{rows}x{cols}" for rows in range(1, side + 1) for cols in range(1, side + 1)}
    return f"every size up to {side}x{side}" if is_all and side > 1 else listed(sizes, 25)


def cost_lines(profile: Profile, most: int | None) -> Iterator[str]:
    costs = profile.statements
    shown = [
        (readable(x.rules) + "+" * (not x.finished), f"{x.seconds * 1000:.1f}", _place(x), x.text) for x in costs[:most]
    ]
    rows = [("Rules", "ms", "Statement", ""), *shown]
    widths = [max(len(row[column]) for row in rows) for column in range(3)]
    for rules, time, place, text in rows:
        text = text if len(text) <= _WIDEST_TEXT else text[: _WIDEST_TEXT - 3] + "..."
        yield f"{rules:>{widths[0]}}  {time:>{widths[1]}}  {place:<{widths[2]}}  {text}".rstrip()
    if len(costs) > len(shown):
        yield f"and {plural(len(costs) - len(shown), 'smaller statement')}; --all lists them."


def profile_verdict(profile: Profile) -> str:
    if profile.complete:
        rules, seconds = (sum(x.rules for x in profile.costs), sum(x.seconds for x in profile.costs))
        return f"In all, {plural(rules, 'ground rule')} in {seconds * 1000:.1f} ms."
    cause = {"timeout": "time ran out", "interrupted": "interrupted"}.get(profile.status, "it stopped")
    places = listed(map(_place, profile.under_way))
    return f"Incomplete: {cause}" + (f" while {places} was being grounded." if places else ".")


def _place(cost: Cost) -> str:
    return f"{cost.file}:{cost.line}"


def as_json(finding: Finding) -> str:
    found = {field.name: getattr(finding, field.name) for field in fields(finding) if field.metadata != NOT_IN_JSON}
    if isinstance(finding, Profile):
        found["statements"] = [cost._asdict() for cost in finding.statements]
    return json.dumps(found | {"seconds": round(finding.seconds, 6)}) + "\n"
