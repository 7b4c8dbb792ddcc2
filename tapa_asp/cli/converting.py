"""`tapa convert`."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import partial

from ..api import with_answer
from ..model.errors import InputError, located
from ..model.events import Event, Finding
from ..model.puzzle import Puzzle, Solution
from ..model.results import Result
from ..model.words import printable
from ..present import PICTURE_FORMATS, sentences
from ..present.panels import panels_of
from ..reading import formats
from ..reading.sources import Unreadable
from ..solver import solving
from ..solver.problem import Problem
from . import exit_codes
from .destination import destination
from .options import Parser, format_by_name
from .session import Session
from .watching import run_command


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


def _only_validate(problem: Problem) -> Iterator[Event]:
    yield Finding("count", 1)


def _convert(session: Session, target: str) -> None:
    options = session.options
    # Tidying a .TAPA file in place loses nothing but its comments; any other target would replace the puzzle.
    with destination(options.output, target, () if target == "tapa" else options.sources) as out:
        subjects, texts = [], []
        for subject in _subjects(session):
            if target in PICTURE_FORMATS:
                subjects.append(subject)
            elif (text := _written(session, subject, target)) is not None:
                texts.append(text)
        if target == "pzprv3" and len(texts) > 1:
            raise InputError(f"a pzprv3 file holds one puzzle, but there are {len(texts)}. Pick one with --index.")
        if subjects:
            from ..present.pictures import render

            out.write(render(list(map(panels_of, subjects)), target))
        text = ("---\n" if target == "tapa" else "").join(texts)
        out.write(printable(text) if out.is_terminal else text)
        if session.exit_code == exit_codes.DONE and not session.was_interrupted:
            out.keep()


def _subjects(session: Session) -> Iterator[Puzzle | Solution]:
    solved = session.options.with_solution
    for item in session.run(session.jobs_for(partial(solving.solve, limit=2) if solved else _only_validate)):
        if isinstance(item, Unreadable):
            continue
        result = session.gather(item, Result)
        session.record(result)
        if result.status == "none" or result.cut_short:
            session.say(f"{result.puzzle.origin.label}: {sentences.verdict(result)}")
        elif not result.error:
            doubt = "it has multiple solutions; only one of them is included."
            if result.status != "multiple" or _warn(session, [located(doubt, result.puzzle.origin.place())]):
                yield result.solutions[0] if solved else result.puzzle


def _written(session: Session, subject: Puzzle | Solution, target: str) -> str | None:
    try:
        written = formats.write(
            subject if isinstance(subject, Puzzle) else with_answer(subject.puzzle, subject), target
        )
    except InputError as error:
        session.say(str(error))
        session.fail(exit_codes.BAD_INPUT)
        return None
    for note in written.notes:
        session.say(f"note: {note}")
    return written.text if _warn(session, list(written.warnings)) else None


def _warn(session: Session, warnings: list[str]) -> bool:
    """Whether to go on."""
    refused = bool(warnings) and session.options.strict
    for warning in warnings:
        session.say(f"{warning}\n--strict makes a warning bad input." if refused else f"warning: {warning}")
    session.fail(exit_codes.BAD_INPUT if refused else exit_codes.DONE)
    return not refused
