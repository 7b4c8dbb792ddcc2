"""Runs a command once, or with --watch again after each save."""

from __future__ import annotations

from collections.abc import Callable

from .destination import announce_inputs
from .options import Options
from .session import Session

Command = Callable[[Session], None]


def run_command(options: Options, command: Command) -> int:
    announce_inputs(options)
    if options.watch:
        from .watching import watch

        return watch(options, command)
    with Session(options) as session:
        command(session)
    return session.exit_code
