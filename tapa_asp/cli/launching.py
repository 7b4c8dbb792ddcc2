"""Runs a command once, or with --watch again after each save, saying what changed."""

from collections.abc import Callable, Mapping

from ..model.errors import InputError
from . import exit_codes
from .console import console
from .destination import announce_inputs
from .options import Options
from .session import Session


def run_command(options: Options, command: Callable[[Session], None]) -> int:
    """Run the command in a session, and return the exit code."""
    announce_inputs(options)
    if options.watch:
        return _run_after_each_save(options, command)
    with Session(options) as session:
        command(session)
    return session.exit_code


def _run_after_each_save(options: Options, command: Callable[[Session], None]) -> int:
    """Run the command until Ctrl-C. A save during a run cuts that run short."""
    from .watching import Watcher

    if "-" in options.sources:
        raise InputError("--watch cannot watch standard input. Name a file.")
    watcher = Watcher(options)
    earlier_findings: dict[str, str] = {}
    while True:
        with Session(options, is_outdated=watcher.sees_change) as session:
            try:
                command(session)
            except InputError as error:
                console.say(str(error))
        if session.was_interrupted:
            return exit_codes.INTERRUPTED
        if not watcher.changed:
            _say_changes(earlier_findings, session.findings)
            earlier_findings.update(session.findings)
            console.say("Watching for a save. Ctrl-C ends this.")
        changed = watcher.wait_for_a_save()
        console.say(f"\n{', '.join(changed)} changed.")


def _say_changes(earlier: Mapping[str, str], latest: Mapping[str, str]) -> None:
    """Say how the findings differ, for the puzzles that both runs had."""
    in_both = [name for name in latest if name in earlier]
    changed = [name for name in in_both if earlier[name] != latest[name]]
    for name in changed:
        console.say(f"{name}: {earlier[name]}, now {latest[name]}")
    if in_both and not changed:
        console.say("No change in the results.")
