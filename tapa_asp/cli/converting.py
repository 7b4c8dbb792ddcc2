"""`tapa convert` writes puzzles in another format, or as pictures."""

import os
from collections.abc import Iterator
from functools import partial

from ..model.errors import InputError
from ..model.messages import Message
from ..model.phrases import printable
from ..model.puzzle import Puzzle, Solution
from ..model.results import Result
from ..present import PICTURE_FORMATS, sentences
from ..present.panels import panels_of
from ..reading import formats
from ..reading.read_back import refuse_lost_names
from ..reading.sources import Unreadable
from ..running.exporting import exported
from ..running.illustrations import Illustrations
from ..running.tasks import Solve, Task, Validate
from . import exit_codes
from .destination import Destination, destination
from .launching import run_command
from .options import Options, Parser, format_by_name
from .session import Session
from .tidying import Tidying


def convert(parser: Parser) -> int:
    """Run the command, and return its exit code."""
    targets = (*formats.WRITERS, *PICTURE_FORMATS)
    parser.take_sources()
    parser.add_argument("--to", choices=targets, help="the format to write (default: by the extension after -o)")
    parser.add_argument("--with-solution", action="store_true", help="solve it and include the answer")
    parser.add_argument("--play", action="store_true", help="write one .html file that is played in a browser")
    parser.add_argument("--no-solutions", action="store_true", help="with --play: leave out solutions and hints")
    parser.take_rules()
    parser.take_limits()
    parser.take_output()
    options = parser.read()
    if options.play:
        return _convert_to_play(parser, options)
    if options.no_solutions:
        parser.error("--no-solutions needs --play")
    extension = os.path.splitext(options.output or "")[1].removeprefix(".").lower()
    target = options.to or format_by_name(options.output) or extension
    if target not in targets:
        parser.error(f"say what to convert to: --to {' | '.join(targets)}")
    return run_command(options, partial(_convert, target=target))


def _convert_to_play(parser: Parser, options: Options) -> int:
    from .playing import play

    if options.to not in (None, "html"):
        parser.error(f"--to {options.to} does not go with --play")
    options.title = None
    return play(parser, options, unused=("with_solution",))


def _convert(session: Session, target: str) -> None:
    tidying = Tidying.of(session.options) if target == "tapa" else None
    with destination(session.options.output, target, in_place=tidying is not None) as out:
        if target in PICTURE_FORMATS:
            _write_pictures(session, target, out)
        else:
            _write_texts(session, target, out, tidying)
        if session.exit_code == exit_codes.DONE and not session.was_interrupted:
            out.keep()


def _write_pictures(session: Session, target: str, out: Destination) -> None:
    sections = [panels_of(subject).illustrated(Illustrations()) for subject in _subjects(session, target)]
    if sections:
        from ..present.pictures import render

        out.write(render(sections, target))


def _write_texts(session: Session, target: str, out: Destination, tidying: Tidying | None) -> None:
    texts = []
    for subject in _subjects(session, target):
        text = _text_of(session, subject, target)
        if text is None:
            continue
        if tidying:
            text = tidying.with_all_kept(subject, text)
        texts.append(text)
    if target == "pzprv3" and len(texts) > 1:
        raise InputError(f"a pzprv3 file holds one puzzle, but there are {len(texts)}. Pick one with --index.")
    separator = "---\n" if target == "tapa" else ""
    whole_text = separator.join(texts)
    if tidying:
        out.write(tidying.as_it_was_saved(whole_text))
    elif out.is_terminal:
        out.write(printable(whole_text))
    else:
        out.write(whole_text)


def _subjects(session: Session, target: str) -> Iterator[Puzzle | Solution]:
    """Yield each puzzle that its rules accept as input or, with `--with-solution`, a solution of it."""
    with_solution = session.options.with_solution
    is_drawn = target in (*PICTURE_FORMATS, formats.DRAWING_WRITER)
    # A second solution shows that the first is not the only one.
    task: Task[Result] = Solve(2) if with_solution else Validate(is_drawn)
    for item in session.run(session.jobs_for(task)):
        if isinstance(item, Unreadable):
            continue
        result = session.gather(item)
        session.record(result)
        if _may_be_written(session, result):
            yield result.solutions[0] if with_solution else result.puzzle


def _may_be_written(session: Session, result: Result) -> bool:
    """Return whether to write the puzzle, and say what speaks against it."""
    origin = result.puzzle.origin
    if result.status == "none" or result.cut_short:
        session.say(f"{origin.label}: {sentences.verdict(result)}")
        return False
    if result.error:
        return False
    if result.status == "multiple":
        return session.warn([Message("it has multiple solutions; only one of them is included.", origin.place())])
    return True


def _text_of(session: Session, subject: Puzzle | Solution, target: str) -> str | None:
    """Return the puzzle in the target format, or say why that is refused and return None."""
    output = session.options.output
    try:
        puzzle = subject if isinstance(subject, Puzzle) else subject.puzzle.with_answer(subject)
        if target in ("tapa", "penpa"):
            refuse_lost_names(puzzle, None if output == "-" else output)
        written = exported(puzzle, target, Illustrations())
    except InputError as error:
        session.say(str(error))
        session.fail(exit_codes.BAD_INPUT)
        return None
    for note in written.notes:
        session.say(f"note: {note}")
    if not session.warn(written.warnings):
        return None
    return written.text
