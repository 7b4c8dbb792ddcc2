"""`convert --play` and `book --play` check puzzles, and write one file in which they are played."""

from collections.abc import Sequence
from contextlib import suppress

from ..model.errors import Stopped
from ..model.phrases import plural
from ..page.play.assembly import play_file
from .console import console
from .destination import destination
from .launching import run_command
from .options import Options, Parser, format_by_name
from .session import Session
from .vetting import check_puzzles, runner_of


def play(parser: Parser, options: Options, unused: Sequence[str]) -> int:
    """Run the command, and return its exit code. The `unused` options are refused."""
    for name in unused:
        if getattr(options, name) != parser.get_default(name):
            parser.error(f"--{name.replace('_', '-')} does not go with --play")
    if options.output not in (None, "-") and format_by_name(options.output) != "html":
        parser.error(f"{options.output}: the name of a file to play must end in .html")
    if options.output is None and console.output_is_terminal:
        parser.error("--play needs a file to write, as in -o puzzle.html")
    return run_command(options, _write)


def _write(session: Session) -> None:
    options = session.options
    with destination(options.output) as out, suppress(Stopped):
        reports = check_puzzles(session)
        if session.exit_code or session.was_interrupted:
            return
        content, notes = play_file(
            reports,
            runner_of(session),
            title=options.title,
            has_solutions=not options.no_solutions,
            timeout=options.timeout,
        )
        if session.was_interrupted:
            return
        for note in notes:
            session.say(f"note: {note}")
        out.write(content)
        out.keep()
        if options.output:
            console.say(f"Wrote {options.output}, with {plural(len(reports), 'puzzle')} to play.")
