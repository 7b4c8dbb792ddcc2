"""`tapa test`: runs the examples in rule files, and draws what went wrong."""

from collections import Counter
from collections.abc import Iterator

from ..model.errors import InputError
from ..model.findings import Coverage
from ..model.messages import Place
from ..model.reports import Report
from ..model.words import plural, printable
from ..present import terminal
from ..present.examples import judged
from ..present.figure import illustrated
from ..reading.sources import Unreadable
from ..rules.files.header import Example
from ..rules.files.rule_file import load_rule_file, rule_files_in
from ..rules.program.rule_set import RuleSet
from ..running.examples import NO_EXAMPLES, coverage_job, example_jobs
from ..running.illustrations import Illustrations
from ..running.job import Job
from . import exit_codes
from .destination import Destination
from .launching import run_command
from .options import Options, Parser
from .session import Session

_TIMEOUT = 60
_SOLUTIONS_DRAWN = 3


def test(parser: Parser) -> int:
    parser.add_argument("rules", nargs="+", metavar="FILE.lp", help="a rule file, or a folder of them")
    parser.add_argument("--coverage", action="store_true", help="also name each rule that no example would miss")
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
    out, passed, unpassed = Destination(), 0, Counter(example.place.source for example, _ in cases)
    for (example, _), outcome in zip(cases, session.run(job for _, job in cases), strict=False):
        assert not isinstance(outcome, Unreadable)
        report = session.gather(outcome, Report, _SOLUTIONS_DRAWN)
        session.note_status(
            report.status, exit_codes.BY_STATUS[report.status] if report.error or report.cut_short else 0
        )
        if report.error:
            session.say(report.error)
            continue
        _, holds, found, panels = judgement = judged(example, report)
        label = f"{example.place.source}:{example.place.line}"
        session.findings[f"{example.place.source}, example {report.puzzle.origin.position}"] = found
        out.write(printable(f"{'ok  ' if holds else 'FAIL'}  {label}: {judgement.text}\n"))
        out.write("" if holds else "\n" + terminal.draw_panels(illustrated(panels, Illustrations(report)), out.style))
        session.fail(exit_codes.DONE if holds else exit_codes.FAILED)
        passed += holds
        unpassed[example.place.source] -= holds
    if cases:
        out.write(f"{passed} of {plural(len(cases), 'example')} passed.\n")
    if session.options.coverage:
        _name_spare_rules(session, [path for path, left in unpassed.items() if not left], out)


def _name_spare_rules(session: Session, paths: list[str], out: Destination) -> None:
    tried = missed = 0
    for path, outcome in zip(paths, session.run(coverage_job(x, session.options.timeout) for x in paths), strict=False):
        assert not isinstance(outcome, Unreadable)
        coverage = session.conclude(outcome, Coverage)
        out.write(
            printable("".join(f"{x.file}:{x.line}: no example needs this rule: {x.text}\n" for x in coverage.uncovered))
        )
        if not (coverage.complete or coverage.error):
            out.write(printable(f"{path}: incomplete, after {plural(coverage.tried, 'rule')}.\n"))
        session.findings[f"{path}, coverage"] = plural(len(coverage.uncovered), "spare rule")
        session.fail(exit_codes.FAILED if coverage.uncovered else exit_codes.DONE)
        tried, missed = tried + coverage.tried, missed + len(coverage.uncovered)
    if paths:
        out.write(f"The examples cover {tried - missed} of {plural(tried, 'rule')}.\n")


def _cases(path: str, options: Options) -> Iterator[tuple[Example, Job]]:
    RuleSet((path,))
    if not load_rule_file(path).header.examples:
        raise InputError(NO_EXAMPLES, Place(path))
    return example_jobs(path, options.timeout, options.strict)
