"""The commands `tapa compare` and `tapa profile`."""

from collections.abc import Sequence

from ..model.findings import Comparison, Profile
from ..model.phrases import printable
from ..present import PICTURE_FORMATS, findings, sentences, terminal
from ..present.figure import Section
from ..reading.rule_resolution import Additions
from ..reading.sources import Unreadable
from ..running.comparisons import DEFAULT_TIMEOUT, comparison_job, read_board, rules_called
from ..running.illustrations import Illustrations
from ..running.outcome import Outcome
from ..running.rule_file_tasks import MakeProfile
from . import exit_codes
from .destination import Destination, destination
from .launching import run_command
from .options import Parser, format_of, positive, setting, size
from .session import Session

# A statement that grounds for ever must end by itself, so that the profile can name it.
_PROFILE_TIMEOUT = 20
# With the heading and the total, this many fill a small terminal.
_STATEMENTS_SHOWN = 15


def compare(parser: Parser) -> int:
    """Run `tapa compare`, and return its exit code."""
    about = "the first set of rules: classic, or variants and rule files with commas between them"
    parser.add_argument("first", metavar="A", help=about)
    parser.add_argument("second", metavar="B", help="the second set; 'stricter' means that B accepts less than A")
    board = parser.add_mutually_exclusive_group()
    board.add_argument("--size", type=size, metavar="RxC", help="compare on this size (default: each up to 5x5)")
    board.add_argument("--like", metavar="PUZZLE", help="take the board, parameters and layers of this puzzle")
    parser.add_argument("--index", type=positive, metavar="N", help="take the N-th puzzle of --like")
    parser.add_argument("--set", action="append", type=setting, metavar="KEY=VALUE", help="set a parameter for both")
    parser.take_limits(DEFAULT_TIMEOUT, "the comparison")
    parser.take_watch()
    parser.take_output(("text", "json", *PICTURE_FORMATS))
    options = parser.read()
    first = rules_called(options.first, dict(options.set))
    second = rules_called(options.second, dict(options.set))
    # These are the files that --watch looks at, and that -o may not replace.
    options.rules = [*first.rules, *second.rules]
    options.sources = [options.like] if options.like else []
    return run_command(options, lambda session: _compare(session, first, second))


def _compare(session: Session, first: Additions, second: Additions) -> None:
    options = session.options
    format_name = format_of(options)
    like = read_board(options.like, options.index, first, second) if options.like else None
    job = comparison_job(first, second, options.size, like, options.timeout)
    with destination(options.output, format_name) as out:
        (outcome,) = session.run([job])
        assert not isinstance(outcome, Unreadable)
        found = session.conclude(outcome)
        session.fail(_exit_code(found))
        session.findings[f"{found.first} and {found.second}"] = found.relation or "unsettled"
        sections = [section.illustrated(Illustrations()) for section in findings.comparison_sections(found)]
        is_saved = options.output not in (None, "-")
        if format_name == "json":
            out.write(findings.as_json(found))
        elif format_name in PICTURE_FORMATS and sections:
            _write_picture(out, found, sections, format_name)
        elif is_saved:
            out.write("---\n".join(difference.text for difference in found.differences))
        if found.error:
            return
        if found.differences or format_name == "json":
            out.keep()
        if is_saved or format_name == "text":
            _print_comparison(found, sections)


def _exit_code(found: Comparison) -> int:
    if found.differences:
        return exit_codes.FAILED
    if found.relation == "undecided":
        # This code says that a result is incomplete, whatever the cause.
        return exit_codes.OUT_OF_TIME
    return exit_codes.DONE


def _write_picture(out: Destination, found: Comparison, sections: Sequence[Section], format_name: str) -> None:
    # The templates of the pictures are slow to import.
    from ..present.pictures import render

    last = sections[-1]._replace(verdict=findings.comparison_verdict(found))
    out.write(render([*sections[:-1], last], format_name))


def _print_comparison(found: Comparison, sections: Sequence[Section]) -> None:
    screen = Destination()
    panels = [panel for section in sections for panel in section.panels]
    screen.write(terminal.draw_panels(panels, screen.style))
    if any(panel.figure and panel.figure.highlights for panel in panels):
        screen.write(f"{terminal.fault_legend(screen.style)}\n")
    for line in findings.comparison_verdict(found):
        screen.write(printable(f"{line}\n"))


def profile(parser: Parser) -> int:
    """Run `tapa profile`, and return its exit code."""
    about = f"list every statement, not only the largest {_STATEMENTS_SHOWN}"
    parser.add_argument("--all", action="store_true", help=about)
    parser.take_sources()
    parser.take_rules()
    parser.take_plain()
    parser.take_limits(_PROFILE_TIMEOUT)
    parser.take_watch()
    parser.take_output(("text", "json"))
    return run_command(parser.read(), _profile)


def _profile(session: Session) -> None:
    with destination(session.options.output) as out:
        for outcome in session.run(session.jobs_for(MakeProfile())):
            if not isinstance(outcome, Unreadable):
                _write_profile(out, session, outcome)


def _write_profile(out: Destination, session: Session, outcome: Outcome[Profile]) -> None:
    found = session.conclude(outcome)
    rules = sum(cost.rules for cost in found.statements)
    session.findings[outcome.puzzle.origin.label] = f"{rules} ground rules"
    if format_of(session.options) == "json":
        out.write(findings.as_json(found))
    elif found.statements:
        table = findings.cost_lines(found, None if session.options.all else _STATEMENTS_SHOWN)
        lines = [sentences.heading(outcome.puzzle), "", *table, "", findings.profile_verdict(found), ""]
        out.write(printable("\n".join(lines)))
    if found.statements:
        out.keep()
