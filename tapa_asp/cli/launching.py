"""Runs a command once, or with --watch again after each save, saying what changed."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from time import monotonic, sleep

from ..model.errors import InputError
from ..reading.sources import puzzle_files
from ..rules.files.catalog import user_folders
from ..rules.files.rule_file import ASP_FOLDER, Stamp, load_rule_file, rule_files_in, stamp
from . import exit_codes
from .console import console
from .destination import announce_inputs
from .options import Options
from .session import Session

# Looking takes a tenth of the time at most, however many files there are.
_SHORTEST_PAUSE, _PAUSE_FOR_A_LOOK = 0.1, 10


def run_command(options: Options, command: Callable[[Session], None]) -> int:
    announce_inputs(options)
    if not options.watch:
        with Session(options) as session:
            command(session)
        return session.exit_code
    if "-" in options.sources:
        raise InputError("--watch cannot watch standard input. Name a file.")
    earlier, watcher = dict[str, str](), _Watcher(options)
    while True:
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
        console.say(f"\n{', '.join(watcher.wait())} changed.")


def _say_changes(earlier: dict[str, str], now: dict[str, str]) -> None:
    changes = [f"{name}: {earlier[name]}, now {now[name]}" for name in now if earlier.get(name, now[name]) != now[name]]
    for change in changes or (["No change in the results."] if earlier.keys() & now.keys() else []):
        console.say(change)


class _Watcher:
    """It looks for the inputs anew each time, so files and folders may be replaced, or come and go."""

    def __init__(self, options: Options) -> None:
        self._options, self._next_look = options, 0.0
        self._seen = self._stamps()
        self.changed: set[str] = set()

    def sees_change(self) -> bool:
        if monotonic() >= self._next_look:
            before, self._seen = self._seen, self._stamps()
            self.changed.update(path for path, _ in before.items() ^ self._seen.items())
        return bool(self.changed)

    def wait(self) -> list[str]:
        """Until a save is over."""
        seen = None
        while not self.changed or seen != self._seen:
            seen = self._seen
            sleep(max(self._next_look - monotonic(), 0))
            self.sees_change()
        changed, self.changed = sorted(self.changed), set()
        return changed

    def _stamps(self) -> Mapping[str, Stamp]:
        started, output = monotonic(), self._options.output and stamp(self._options.output)
        found = {os.path.normpath(path): seen for path in self._paths() if (seen := stamp(path)) not in (None, output)}
        self._next_look = monotonic() + max(_SHORTEST_PAUSE, (monotonic() - started) * _PAUSE_FOR_A_LOOK)
        return found

    def _paths(self) -> Iterator[str]:
        puzzles = [path for s in self._options.sources for path in (puzzle_files(s) if os.path.isdir(s) else [s])]
        folders = {"", *map(os.path.dirname, puzzles), *user_folders(), *self._options.rules}
        yield from puzzles
        yield from (path for folder, _, _ in os.walk(ASP_FOLDER) for path in rule_files_in(folder))
        for path in (*filter(os.path.isfile, self._options.rules), *(x for f in folders for x in rule_files_in(f))):
            yield path
            with suppress(InputError):
                yield from (file.path for file in load_rule_file(path).with_includes())
