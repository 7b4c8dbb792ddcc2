"""Answers about the rule file in the editor: how it differs from another, what it costs, what its examples miss."""

import os
from dataclasses import replace

from ...model.errors import InputError
from ...model.findings import Comparison, Cost, Coverage, Difference, Finding, Profile
from ...model.messages import quoted
from ...model.words import listed, plural, readable
from ...present import findings
from ...present.pictures import board_svg
from ...present.sketch import Sketch
from ...reading.binding import Additions
from ...rules.files.catalog import built_in
from ...running.comparisons import DEFAULT_TIMEOUT, comparison_job
from ...running.examples import coverage_job, example_jobs
from ...running.job import Job
from ...running.outcome import Outcome
from ...running.tasks import MakeProfile
from ..crew import Frame
from ..fields import Fields
from ..folder import portable
from ..question import Question
from ..unsaved_rules import without_copies
from ..wording import fault_line, file_name, is_at_a_limit, worded
from .examples import PATIENCE_FOR_AN_EXAMPLE, judgement, rule_path, with_siblings

_EDITED, _SAVED = "the edited file", "the saved file"
# Less than any job has to ground, so that the profile ends by itself and names the statement.
_PATIENCE_FOR_A_PROFILE = 10
_OWN_LINES, _OTHER_LINES = 10, 3


def compare(question: Question) -> None:
    """A difference is sent as soon as it is found, since proving that there is none the other way takes far longer."""
    fields, path = question.fields, rule_path(question)
    name, other = _other_rules(fields.part("other"), path)
    like = question.as_typed if fields.get("usesBoard", False) else None
    job = comparison_job(other, Additions(rules=[question.rules.runnable(path)]), None, like, DEFAULT_TIMEOUT)
    drawn, settled = list[Difference](), list[str]()

    def report(outcome: Outcome) -> None:
        for difference in outcome.added["differences"][len(drawn) :]:
            drawn.append(difference)
            question.send({"difference": _difference(question, difference, name)})
        if settled != outcome.added["sizes"]:
            settled[:] = outcome.added["sizes"]
            question.send({"soFar": f"Settled so far: {listed(settled, 25)}."})

    found = _sound(question.work.outcome(job, "Comparing", on_news=report)).finding(Comparison)
    _conclude(question, found, *findings.comparison_verdict(replace(found, first=name, second=_EDITED)))


def _other_rules(choice: Fields, path: str) -> tuple[str, Additions]:
    if choice.get("isSaved", False):
        if not os.path.isfile(path):
            raise InputError(f"{path} is not saved yet. Choose a built-in variant, or classic Tapa.")
        return _SAVED, Additions(rules=[path])
    if not (name := choice.get("builtIn", "")):
        return "classic Tapa", Additions()
    if not (original := built_in(name)):
        raise InputError(f"{quoted(name)} is no built-in variant.")
    return f"the built-in {name}", Additions(rules=[original])


def _difference(question: Question, difference: Difference, other: str) -> Frame:
    found = Comparison(status="done", first=other, second=_EDITED, differences=(difference,))
    ((caption, figure, _),) = findings.comparison_sections(found)[0].panels
    assert figure
    return {
        "picture": board_svg(Sketch(question.illustrated(figure))),
        "caption": [caption[0], *map(fault_line, difference.faults)],
        "text": difference.text,
    }


def costs(question: Question) -> None:
    """For the open puzzle. The user's own lines are listed even if built-in ones cost more."""
    job = Job(MakeProfile(), question.puzzle.without_answer(), _PATIENCE_FOR_A_PROFILE)
    outcome = question.work.outcome(job, "Measuring")
    found = outcome.finding(Profile)
    if outcome.error and not (found.under_way and is_at_a_limit(outcome.error.message)):
        raise outcome.error
    files, lines = question.own_files, [_cost(cost) for cost in found.statements]
    own, others = ([x for x in lines if (x["file"] in files) == is_own] for is_own in (True, False))
    shown = [*own[:_OWN_LINES], *others[:_OTHER_LINES]]
    question.send({"lines": [line for line in lines if line in shown]})
    named = replace(found, under_way=tuple(cost._replace(file=_name(cost.file)) for cost in found.under_way))
    verdict = [findings.profile_verdict(named)]
    verdict += [without_copies(outcome.error.message.reason)] if outcome.error else []
    verdict += [] if (path := rule_path(question)) in files else [f"The puzzle does not use {path}."]
    # The note of a run that is cut short only points to this very list.
    _conclude(question, replace(found, notes=()), *verdict)


def _cost(cost: Cost) -> Frame:
    reason = f"{plural(cost.rules, 'ground rule')}, {cost.seconds * 1000:.1f} ms"
    reason = reason if cost.finished else f"never finished, after {readable(cost.rules)} ground rules"
    return _line(cost.file, cost.line, reason, cost.text, "info" if cost.finished else "error")


def coverage(question: Question) -> None:
    path = with_siblings(question, question.rules.texts)
    for example, job in example_jobs(path, PATIENCE_FOR_AN_EXAMPLE):
        if not judgement(question, example, job)[0]:
            raise InputError(f"the example in line {example.place.line} fails. All must pass first.")
    found = _sound(question.work.outcome(coverage_job(path, DEFAULT_TIMEOUT), "Trying each rule")).finding(Coverage)
    spare = [_line(x.file, x.line, "no example needs this rule", x.text, "warning") for x in found.uncovered]
    question.send({"lines": spare})
    verdict = f"The examples cover {found.tried - len(spare)} of {plural(found.tried, 'rule')}."
    _conclude(question, found, verdict, *([] if found.complete else ["Time ran out before the others were tried."]))


def _name(path: str) -> str:
    return portable(file_name(path))


def _line(path: str, line: int, reason: str, text: str, kind: str) -> Frame:
    return {"file": _name(path), "line": line, "reason": reason, "text": text, "kind": kind}


def _sound(outcome: Outcome) -> Outcome:
    if outcome.error:
        raise outcome.error
    return outcome


def _conclude(question: Question, found: Finding, *verdict: str) -> None:
    question.send({"conclusion": [*verdict, *(worded(note)["text"] for note in found.notes)]})
