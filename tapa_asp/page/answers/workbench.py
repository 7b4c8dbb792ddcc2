"""Answers how the rule file in the editor differs from another, what it costs, and what its examples miss."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...model.errors import InputError
from ...model.findings import Comparison, Cost, Difference, Finding
from ...model.messages import quoted
from ...model.phrases import listed, plural, readable
from ...present import findings
from ...present.pictures import board_svg
from ...present.sketch import Sketch
from ...reading.rule_resolution import Additions
from ...rules.files.catalog import built_in
from ...running.comparisons import DEFAULT_TIMEOUT, comparison_job
from ...running.example_jobs import coverage_job, example_jobs
from ...running.job import Job
from ...running.outcome import Outcome
from ...running.rule_file_tasks import MakeProfile
from .. import replies, requests
from ..folder import portable
from ..jobs import error_of
from ..message_texts import fault_line, file_name, is_at_a_limit, text_of
from ..question import Question
from ..replies import MarkedLine
from ..unsaved_rules import without_copies
from .examples import SECONDS_FOR_AN_EXAMPLE, judgement, rule_path, with_siblings

_EDITED = "the edited file"
_SAVED = "the saved file"
# This is less than any job has to ground, so that the profile ends by itself and names the statement.
_SECONDS_FOR_A_PROFILE = 10
# The user can change only their own lines, so the list has more of those than of the built-in ones.
_OWN_LINES = 10
_OTHER_LINES = 3
# A comparison takes this many sizes, and its progress names them all.
_MOST_SIZES = 25


class _OtherRules(NamedTuple):
    """The edited file is compared with these rules."""

    name: str
    paths: list[str]


class _Progress:
    """This sends each difference as soon as it is found, since the proof of the other way round takes far longer."""

    def __init__(self, question: Question, other_name: str) -> None:
        self._question = question
        self._other_name = other_name
        self._differences_sent = 0
        self._sizes_sent = 0

    def report(self, outcome: Outcome[Comparison]) -> None:
        for difference in outcome.found.differences[self._differences_sent :]:
            self._differences_sent += 1
            self._send_difference(difference)
        sizes = outcome.found.sizes
        if len(sizes) > self._sizes_sent:
            self._sizes_sent = len(sizes)
            self._question.send(replies.SizesSettled(f"Settled so far: {listed(sizes, _MOST_SIZES)}."))

    def _send_difference(self, difference: Difference) -> None:
        found = Comparison(status="done", first=self._other_name, second=_EDITED, differences=(difference,))
        (section,) = findings.comparison_sections(found)
        (panel,) = section.panels
        assert panel.figure
        picture = board_svg(Sketch(self._question.illustrated(panel.figure)))
        caption = [panel.caption[0], *map(fault_line, difference.faults)]
        self._question.send(replies.DifferenceFound(replies.DrawnDifference(picture, caption, difference.text)))


def compare(question: Question) -> None:
    """Compare the edited file with other rules, on the default sizes or on the board of the open puzzle."""
    request = question.read(requests.Compare)
    path = rule_path(question)
    other = _other_rules(request.other, path)
    like = question.as_typed if request.uses_board else None
    shared = _other_variants(question, request.other.built_in) if request.uses_variants else {}
    first = Additions(rules=[*other.paths, *shared.values()])
    edited = Additions(rules=[question.rules.runnable(path), *shared.values()])
    job = comparison_job(first, edited, None, like, DEFAULT_TIMEOUT)
    outcome = question.work.outcome(job, "Comparing", on_news=_Progress(question, other.name).report)
    if outcome.error:
        raise error_of(outcome)
    found = replace(outcome.finding(), first=other.name, second=_EDITED)
    verdict = list(findings.comparison_verdict(found))
    if shared:
        verdict.append(f"Both sides also have {listed(shared)}, as the puzzle does.")
    _conclude(question, found, verdict)


def _other_variants(question: Question, partner: str) -> dict[str, str]:
    """Return the file of each variant of the puzzle, apart from the partner and those that bring the edited file."""
    paths = {}
    for variant in question.variants:
        own_file = question.own_file(variant)
        if own_file:
            if rule_path(question) not in question.rules.with_includes(own_file):
                paths[variant] = question.rules.runnable(own_file)
        elif variant != partner:
            path = question.rules.find(variant, question.puzzle_folder)
            if path:
                paths[variant] = path
    return paths


def _other_rules(choice: requests.OtherRules, path: str) -> _OtherRules:
    if choice.is_saved:
        if not os.path.isfile(path):
            raise InputError(f"{path} is not saved yet. Choose a built-in variant, or classic Tapa.")
        return _OtherRules(_SAVED, [path])
    name = choice.built_in
    if not name:
        return _OtherRules("classic Tapa", [])
    original = built_in(name)
    if not original:
        raise InputError(f"{quoted(name)} is no built-in variant.")
    return _OtherRules(f"the built-in {name}", [original])


def costs(question: Question) -> None:
    """List the statements that cost most to ground for the open puzzle."""
    job = Job(MakeProfile(), question.puzzle.without_answer(), _SECONDS_FOR_A_PROFILE)
    outcome = question.work.outcome(job, "Measuring")
    found = outcome.finding()
    if outcome.error and not (found.under_way and is_at_a_limit(outcome.error.message)):
        raise outcome.error
    own_files = question.own_files
    question.send(replies.MarkedLines(_costliest([_cost_line(cost) for cost in found.statements], own_files)))

    under_way = tuple(cost._replace(file=_name(cost.file)) for cost in found.under_way)
    verdict = [findings.profile_verdict(replace(found, under_way=under_way))]
    if outcome.error:
        verdict.append(without_copies(error_of(outcome).message.reason))
    path = rule_path(question)
    if path not in own_files:
        verdict.append(f"The puzzle does not use {path}.")
    # The note of a run that is cut short only points to this very list.
    _conclude(question, replace(found, notes=()), verdict)


def _costliest(lines: Sequence[MarkedLine], own_files: Collection[str]) -> list[MarkedLine]:
    """Return the first lines in their order. The user's own are among them even if built-in ones cost more."""
    own = [line for line in lines if line.file in own_files]
    others = [line for line in lines if line.file not in own_files]
    shown = [*own[:_OWN_LINES], *others[:_OTHER_LINES]]
    return [line for line in lines if line in shown]


def _cost_line(cost: Cost) -> MarkedLine:
    if cost.finished:
        reason = f"{plural(cost.rules, 'ground rule')}, {cost.seconds * 1000:.1f} ms"
        return MarkedLine(_name(cost.file), cost.line, reason, cost.text, "info")
    reason = f"never finished, after {readable(cost.rules)} ground rules"
    return MarkedLine(_name(cost.file), cost.line, reason, cost.text, "error")


def coverage(question: Question) -> None:
    """List the rules of the edited file that none of its examples needs."""
    path = with_siblings(question, question.rules.texts)
    for example, job in example_jobs(path, SECONDS_FOR_AN_EXAMPLE):
        if not judgement(question, example, job).holds:
            raise InputError(f"the example in line {example.place.line} fails. All must pass first.")
    outcome = question.work.outcome(coverage_job(path, DEFAULT_TIMEOUT), "Trying each rule")
    if outcome.error:
        raise error_of(outcome)
    found = outcome.finding()
    lines = [
        MarkedLine(_name(x.file), x.line, "no example needs this rule", x.text, "warning") for x in found.uncovered
    ]
    question.send(replies.MarkedLines(lines))
    verdict = [f"The examples cover {found.tried - len(lines)} of {plural(found.tried, 'rule')}."]
    if not found.complete:
        verdict.append("Time ran out before the others were tried.")
    _conclude(question, found, verdict)


def _name(path: str) -> str:
    return portable(file_name(path))


def _conclude(question: Question, found: Finding, verdict: Sequence[str]) -> None:
    notes = [text_of(note) for note in found.notes]
    question.send(replies.Conclusion([*verdict, *notes]))
