"""The command `tapa test`, which runs the examples in rule files and draws what went wrong."""

from collections import Counter
from typing import NamedTuple

from ..model.errors import InputError
from ..model.messages import Place
from ..model.phrases import plural, printable
from ..model.reports import Report
from ..present import terminal
from ..present.examples import judged
from ..present.figure import illustrated
from ..rules.files.header import Example
from ..rules.files.rule_file import load_rule_file, rule_files_in
from ..rules.program.rule_set import RuleSet
from ..running.example_jobs import NO_EXAMPLES, coverage_job, example_jobs
from ..running.illustrations import Illustrations
from ..running.job import Job
from ..running.outcome import Outcome
from . import exit_codes
from .destination import Destination
from .launching import run_command
from .options import Options, Parser
from .session import Session

# An example is small, so one that takes more seconds than this has gone wrong.
_DEFAULT_TIMEOUT = 60
# So many solutions of a failed example show what is wrong, and still fit on a screen.
_SOLUTIONS_DRAWN = 3


class _Case(NamedTuple):
    """An example, with the job that runs it."""

    example: Example
    job: Job[Report]


def test(parser: Parser) -> int:
    """Run `tapa test`, and return its exit code."""
    parser.add_argument("rules", nargs="+", metavar="FILE.lp", help="a rule file, or a folder of them")
    parser.add_argument("--coverage", action="store_true", help="also name each rule that no example tests")
    parser.take_strict()
    parser.take_limits(_DEFAULT_TIMEOUT, "each example")
    parser.take_watch()
    return run_command(parser.read(), _run_examples)


def _run_examples(session: Session) -> None:
    out = Destination()
    cases = _all_cases(session)
    examples_by_file = Counter(case.example.place.source for case in cases)
    passed_by_file: Counter[str] = Counter()
    outcomes = session.run(case.job for case in cases)
    # After Ctrl-C there are fewer outcomes than cases.
    for case, outcome in zip(cases, outcomes, strict=False):
        assert isinstance(outcome, Outcome)
        if _report_example(session, case.example, outcome, out):
            passed_by_file[case.example.place.source] += 1
    if cases:
        out.write(f"{passed_by_file.total()} of {plural(len(cases), 'example')} passed.\n")
    sound_files = [path for path, examples in examples_by_file.items() if passed_by_file[path] == examples]
    if session.options.coverage and sound_files:
        _report_coverage(session, sound_files, out)


def _all_cases(session: Session) -> list[_Case]:
    """Return the examples of all files that the options name, and report each file that is bad."""
    cases = []
    for file_or_folder in session.options.rules:
        for path in rule_files_in(file_or_folder) or [file_or_folder]:
            try:
                cases.extend(_cases_of(path, session.options))
            except InputError as error:
                session.say(str(error))
                session.fail(exit_codes.BAD_INPUT)
    return cases


def _cases_of(path: str, options: Options) -> list[_Case]:
    # An error in the rules is more use to hear of than a lack of examples.
    RuleSet((path,))
    RuleSet((path,), part="key")
    if not load_rule_file(path).header.examples:
        raise InputError(NO_EXAMPLES, Place(path))
    return [_Case(example, job) for example, job in example_jobs(path, options.timeout, strict=options.strict)]


def _report_example(session: Session, example: Example, outcome: Outcome[Report], out: Destination) -> bool:
    """Write how an example came out, and return whether it passed."""
    report = session.gather(outcome, _SOLUTIONS_DRAWN)
    if report.error or report.cut_short:
        session.note_status(report.status, exit_codes.BY_STATUS[report.status])
    else:
        session.note_status(report.status, exit_codes.DONE)
    if report.error:
        session.say(report.error)
        return False

    judgement = judged(example, report)
    place = example.place
    session.findings[f"{place.source}, example {report.puzzle.origin.position}"] = judgement.found
    verdict = "ok  " if judgement.holds else "FAIL"
    out.write(printable(f"{verdict}  {place.source}:{place.line}: {judgement.text}\n"))
    if not judgement.holds:
        panels = illustrated(judgement.panels, Illustrations(report))
        out.write("\n" + terminal.draw_panels(panels, out.style))
        session.fail(exit_codes.FAILED)
    return judgement.holds


def _report_coverage(session: Session, paths: list[str], out: Destination) -> None:
    """Name each rule of these files that no example needs."""
    rules_tried = 0
    rules_uncovered = 0
    outcomes = session.run(coverage_job(path, session.options.timeout) for path in paths)
    for path, outcome in zip(paths, outcomes, strict=False):
        assert isinstance(outcome, Outcome)
        coverage = session.conclude(outcome)
        for rule in coverage.uncovered:
            out.write(printable(f"{rule.file}:{rule.line}: no example needs this rule: {rule.text}\n"))
            session.fail(exit_codes.FAILED)
        if not coverage.complete and not coverage.error:
            out.write(printable(f"{path}: incomplete, after {plural(coverage.tried, 'rule')}.\n"))
        session.findings[f"{path}, coverage"] = plural(len(coverage.uncovered), "spare rule")
        rules_tried += coverage.tried
        rules_uncovered += len(coverage.uncovered)
    out.write(f"The examples cover {rules_tried - rules_uncovered} of {plural(rules_tried, 'rule')}.\n")
