"""`tapa test`: runs the examples in rule files, and draws what went wrong."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..model.errors import InputError, Place
from ..model.results import Report
from ..model.words import plural, printable
from ..present import sentences, terminal
from ..present.figure import Figure, Panel, illustrated
from ..present.panels import panels_of
from ..reading.examples import puzzle_of
from ..reading.sources import Unreadable
from ..rules.files.header import Example
from ..rules.files.rule_file import load_rule_file, rule_files_in
from ..rules.program.rule_set import load_rule_set
from ..running.illustrations import Illustrations
from ..running.job import Job
from ..running.tasks import CheckAnswer, Solve
from . import exit_codes
from .destination import Destination
from .launching import run_command
from .options import Options, Parser
from .session import Session

_TIMEOUT = 60
# Enough to say by how much a count is off, without counting for ever.
_COUNTED_BEYOND = 100_000
_SOLUTIONS_DRAWN = 3


def test(parser: Parser) -> int:
    parser.add_argument("rules", nargs="+", metavar="FILE.lp", help="a rule file, or a folder of them")
    parser.take_strict()
    parser.take_limits(_TIMEOUT)
    parser.take_watch()
    return run_command(parser.read(), _run_examples)


def _run_examples(session: Session) -> None:
    paths = [path for given in session.options.rules for path in rule_files_in(given) or [given]]
    cases: list[tuple[Example, Job]] = []
    for path in paths:
        try:
            cases += list(_cases(path, session.options))
        except InputError as error:
            session.say(str(error))
            session.fail(exit_codes.BAD_INPUT)
    out, passed = Destination(), 0
    for (example, _), outcome in zip(cases, session.run(job for _, job in cases), strict=False):
        assert not isinstance(outcome, Unreadable)
        report = session.gather(outcome, Report, _SOLUTIONS_DRAWN)
        session.note_status(
            report.status, exit_codes.BY_STATUS[report.status] if report.error or report.cut_short else 0
        )
        if report.error:
            session.say(report.error)
            continue
        holds, found, panels = _judge(example, report)
        label = f"{example.place.source}:{example.place.line}"
        session.findings[f"{example.place.source}, example {report.puzzle.origin.position}"] = found
        expected = "" if holds else f", but the example says {_claim(example)}"
        out.write(printable(f"{'ok  ' if holds else 'FAIL'}  {label}: {found}{expected}\n"))
        out.write("" if holds else "\n" + terminal.draw_panels(illustrated(panels, Illustrations(report)), out.style))
        session.fail(exit_codes.DONE if holds else exit_codes.FAILED)
        passed += holds
    if cases:
        out.write(f"{passed} of {plural(len(cases), 'example')} passed.\n")


def _cases(path: str, options: Options) -> Iterator[tuple[Example, Job]]:
    load_rule_set((path,))
    examples = load_rule_file(path).header.examples
    if not examples:
        raise InputError(
            "it has no examples. Add '%@ example: 3 solutions' with a grid in comments below.", Place(path)
        )
    for number, example in enumerate(examples, 1):
        puzzle = puzzle_of(example, path)
        puzzle = replace(puzzle, origin=puzzle.origin._replace(position=number))
        if not isinstance(example.expected, bool):
            task = Solve(example.expected + _COUNTED_BEYOND)
            yield example, Job(task, puzzle.without_answer(), options.timeout, options.strict)
        else:
            shaded = puzzle if puzzle.answer is not None else replace(puzzle, givens={}, answer=puzzle.givens)
            yield example, Job(CheckAnswer(), shaded, options.timeout, options.strict)


def _claim(example: Example) -> str:
    if isinstance(example.expected, bool):
        return "accept" if example.expected else "reject"
    return plural(example.expected, "solution")


def _judge(example: Example, report: Report) -> tuple[bool, str, list[Panel]]:
    """Whether the example holds, what was found, and pictures of that."""
    puzzle = report.puzzle
    if report.cut_short or not isinstance(example.expected, bool):
        panels = [Panel([f"Solution {n}"], Figure.of(found)) for n, found in enumerate(report.solutions, 1)]
        holds = report.complete and report.count == example.expected
        return holds, sentences.tally(report), panels or [Panel((), Figure(puzzle))]
    if report.faults:
        rules = ", ".join(dict.fromkeys(fault.rule for fault in report.faults))
        return not example.expected, f"rejected by {rules}", list(panels_of(report).panels)
    return (
        example.expected,
        "accepted",
        [Panel(["No rule forbids this:"], Figure(puzzle, puzzle.answer_shading, marks=puzzle.answer_marks))],
    )
