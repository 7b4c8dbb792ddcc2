"""`tapa compare` and `tapa profile`."""

from ..model.findings import Comparison, Profile
from ..model.words import printable
from ..present import PICTURE_FORMATS, findings, sentences, terminal
from ..reading.binding import Additions
from ..reading.sources import Unreadable
from ..running.comparisons import DEFAULT_TIMEOUT, comparison_job, read_board, rules_called
from ..running.illustrations import Illustrations
from ..running.tasks import MakeProfile
from . import exit_codes
from .destination import Destination, destination
from .launching import run_command
from .options import Parser, format_of, positive, setting, size
from .session import Session

_PROFILE_TIMEOUT, _STATEMENTS_SHOWN = 20, 15


def compare(parser: Parser) -> int:
    parser.add_argument("first", metavar="A", help="variants or rule files with commas between them, or classic")
    parser.add_argument("second", metavar="B", help="the same; the verdict says what these are to A")
    board = parser.add_mutually_exclusive_group()
    board.add_argument("--size", type=size, metavar="RxC", help="just this size (default: each up to 5x5)")
    board.add_argument("--like", metavar="PUZZLE", help="take the board, parameters and layers of this puzzle")
    parser.add_argument("--index", type=positive, metavar="N", help="the N-th puzzle of that file")
    parser.add_argument("--set", action="append", type=setting, metavar="KEY=VALUE", help="set a parameter for both")
    parser.take_limits(DEFAULT_TIMEOUT)
    parser.take_watch()
    parser.take_output(("text", "json", *PICTURE_FORMATS))
    options = parser.read()
    sides = [rules_called(names, dict(options.set)) for names in (options.first, options.second)]
    options.rules, options.sources = [*sides[0].rules, *sides[1].rules], list(filter(None, [options.like]))
    return run_command(options, lambda session: _compare(session, *sides))


def _compare(session: Session, first: Additions, second: Additions) -> None:
    options, format_name = session.options, format_of(session.options)
    like = options.like and read_board(options.like, options.index, first, second)
    job = comparison_job(first, second, options.size, like, options.timeout)
    with destination(options.output, format_name) as out:
        (outcome,) = session.run([job])
        assert not isinstance(outcome, Unreadable)
        found = session.conclude(outcome, Comparison)
        session.fail(exit_codes.FAILED if found.differences else exit_codes.DONE)
        session.findings[f"{found.first} and {found.second}"] = found.relation or "unsettled"
        sections = [section.illustrated(Illustrations()) for section in findings.comparison_sections(found)]
        is_saved = options.output not in (None, "-")
        if format_name == "json":
            out.write(findings.as_json(found))
        elif format_name in PICTURE_FORMATS and sections:
            from ..present.pictures import render

            out.write(
                render([*sections[:-1], sections[-1]._replace(verdict=findings.comparison_verdict(found))], format_name)
            )
        elif is_saved:
            out.write("---\n".join(difference.text for difference in found.differences))
        if not found.error and (found.differences or format_name == "json"):
            out.keep()
        if not found.error and (is_saved or format_name == "text"):
            screen = Destination()
            screen.write(terminal.draw_panels((x for section in sections for x in section.panels), screen.style))
            screen.write(printable("".join(f"{line}\n" for line in findings.comparison_verdict(found))))


def profile(parser: Parser) -> int:
    parser.add_argument("--all", action="store_true", help=f"list every statement, not the largest {_STATEMENTS_SHOWN}")
    parser.take_sources()
    parser.take_rules()
    parser.take_plain()
    parser.take_limits(_PROFILE_TIMEOUT)
    parser.take_watch()
    parser.take_output(("text", "json"))
    return run_command(parser.read(), _profile)


def _profile(session: Session) -> None:
    options = session.options
    with destination(options.output) as out:
        for outcome in (x for x in session.run(session.jobs_for(MakeProfile())) if not isinstance(x, Unreadable)):
            found = session.conclude(outcome, Profile)
            session.findings[outcome.puzzle.origin.label] = (
                f"{sum(cost.rules for cost in found.statements)} ground rules"
            )
            lines = findings.cost_lines(found, None if options.all else _STATEMENTS_SHOWN)
            if format_of(options) == "json":
                out.write(findings.as_json(found))
            elif found.statements:
                text = [sentences.heading(outcome.puzzle), "", *lines, "", findings.profile_verdict(found), ""]
                out.write(printable("\n".join(text)))
            if found.statements:
                out.keep()
