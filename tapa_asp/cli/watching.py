"""Runs a command once, or with --watch again after each save."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from ..model.errors import InputError
from ..reading.sources import puzzle_files
from ..rules.files.catalog import user_folders
from ..rules.files.rule_file import ASP_FOLDER, Stamp, load_rule_file, rule_files_in, stamp
from . import exit_codes
from .console import console
from .options import Options
from .session import Session

_POLL = 0.15

Command = Callable[[Session], None]


def run_command(options: Options, command: Command) -> int:
    if not options.watch:
        with Session(options) as session:
            command(session)
        return session.exit_code
    if "-" in options.sources:
        raise InputError("--watch cannot watch standard input. Name a file.")
    earlier: dict[str, str] = {}
    while True:
        watcher = _Watcher(options)
        with Session(options, watcher.sees_change) as session:
            try:
                command(session)
            except InputError as error:
                console.say(str(error))
        if session.was_interrupted:
            return exit_codes.INTERRUPTED
        if not watcher.changed:
            _say_changes(earlier, session.findings)
            earlier |= session.findings
            console.say("Watching for a save. Ctrl-C ends this.")
        while not watcher.sees_change():
            time.sleep(_POLL)
        # An editor may save in several steps.
        time.sleep(_POLL)
        console.say(f"\n{', '.join(watcher.changed)} changed.")


def _say_changes(earlier: dict[str, str], now: dict[str, str]) -> None:
    changes = [f"{name}: {earlier[name]}, now {now[name]}" for name in now if earlier.get(name, now[name]) != now[name]]
    for change in changes or (["No change in the results."] if earlier.keys() & now.keys() else []):
        console.say(change)


class _Watcher:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._stamps = self._look()
        self._next_look = 0.0
        self.changed: list[str] = []

    def sees_change(self) -> bool:
        if not self.changed and time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _POLL
            self.changed = sorted({path for path, _ in self._look().items() ^ self._stamps.items()})
        return bool(self.changed)

    def _look(self) -> dict[str, Stamp]:
        output = self._options.output and os.path.abspath(self._options.output)
        return {os.path.normpath(path): stamp(path) for path in self._paths() if os.path.abspath(path) != output}

    def _paths(self) -> Iterator[str]:
        puzzles = [path for s in self._options.sources for path in (puzzle_files(s) if os.path.isdir(s) else [s])]
        folders = {
            "",
            *map(os.path.dirname, puzzles),
            *user_folders(),
            *(folder for folder, _, _ in os.walk(ASP_FOLDER)),
        }
        yield from puzzles
        for path in (*self._options.rules, *(path for folder in folders for path in rule_files_in(folder))):
            yield path
            with suppress(InputError):
                yield from (file.path for file in load_rule_file(path).with_includes())
