"""`tapa convert`."""

import os
from collections.abc import Iterator
from functools import partial

from ..model.errors import InputError
from ..model.messages import Message
from ..model.puzzle import Puzzle, Solution
from ..model.results import Result
from ..model.words import printable
from ..present import PICTURE_FORMATS, sentences
from ..present.panels import panels_of
from ..reading import formats
from ..reading.read_back import refuse_lost_names
from ..reading.sources import Unreadable
from ..running.exporting import exported
from ..running.illustrations import Illustrations
from ..running.tasks import Solve, Validate
from . import exit_codes
from .destination import destination
from .launching import run_command
from .options import Parser, format_by_name
from .session import Session
from .tidying import Tidying


def convert(parser: Parser) -> int:
    parser.take_sources()
    targets = (*formats.WRITERS, *PICTURE_FORMATS)
    parser.add_argument("--to", "--format", dest="to", choices=targets, help="by default what the name after -o says")
    parser.add_argument("--with-solution", action="store_true", help="solve it and include the answer")
    parser.take_rules()
    parser.take_limits()
    parser.take_output()
    options = parser.read()
    target = options.to or format_by_name(options.output) or os.path.splitext(options.output or "")[1][1:].lower()
    if target not in targets:
        parser.error(f"say what to convert to: --to {' | '.join(targets)}")
    return run_command(options, partial(_convert, target=target))


def _convert(session: Session, target: str) -> None:
    options = session.options
    tidying = Tidying.of(options) if target == "tapa" else None
    with destination(options.output, target, in_place=bool(tidying)) as out:
        sections, texts = [], []
        for subject in _subjects(session, target):
            if target in PICTURE_FORMATS:
                sections.append(panels_of(subject).illustrated(Illustrations()))
            elif (text := _written(session, subject, target)) is not None:
                texts.append(tidying.with_all_kept(subject, text) if tidying else text)
        if target == "pzprv3" and len(texts) > 1:
            raise InputError(f"a pzprv3 file holds one puzzle, but there are {len(texts)}. Pick one with --index.")
        if sections:
            from ..present.pictures import render

            out.write(render(sections, target))
        text = ("---\n" if target == "tapa" else "").join(texts)
        out.write(tidying.as_it_was_saved(text) if tidying else printable(text) if out.is_terminal else text)
        if session.exit_code == exit_codes.DONE and not session.was_interrupted:
            out.keep()


def _subjects(session: Session, target: str) -> Iterator[Puzzle | Solution]:
    solved = session.options.with_solution
    is_drawn = target in (*PICTURE_FORMATS, formats.DRAWING_WRITER)
    for item in session.run(session.jobs_for(Solve(2) if solved else Validate(is_drawn))):
        if isinstance(item, Unreadable):
            continue
        result = session.gather(item, Result)
        session.record(result)
        if result.status == "none" or result.cut_short:
            session.say(f"{result.puzzle.origin.label}: {sentences.verdict(result)}")
        elif not result.error:
            doubt = "it has multiple solutions; only one of them is included."
            if result.status != "multiple" or session.warn([Message(doubt, result.puzzle.origin.place())]):
                yield result.solutions[0] if solved else result.puzzle


def _written(session: Session, subject: Puzzle | Solution, target: str) -> str | None:
    try:
        puzzle = subject if isinstance(subject, Puzzle) else subject.puzzle.with_answer(subject)
        if target in ("tapa", "penpa"):
            refuse_lost_names(puzzle, session.options.output if session.options.output != "-" else None)
        written = exported(puzzle, target, Illustrations())
    except InputError as error:
        session.say(str(error))
        session.fail(exit_codes.BAD_INPUT)
        return None
    for note in written.notes:
        session.say(f"note: {note}")
    return written.text if session.warn(written.warnings) else None
