"""Notices when a puzzle or a rule file is saved, for --watch.

It polls, and works out anew each time which files are inputs. So files and folders may be replaced, or come and go,
and a save may add an #include of a file anywhere.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic, sleep

from ..model.errors import InputError
from ..reading.sources import puzzle_files
from ..rules.files.catalog import user_folders
from ..rules.files.rule_file import ASP_FOLDER, FileVersion, file_version, load_rule_file, rule_files_in
from .options import Options

# At least so many seconds pass between two looks at the files.
_SHORTEST_PAUSE = 0.1
# A pause is so many times as long as a look, so that looking stays cheap however many files there are.
_PAUSE_PER_LOOK = 10


class Watcher:
    """Watches all that a command with these options may read."""

    def __init__(self, options: Options) -> None:
        self.changed: set[str] = set()
        """The files that have been saved, added or removed since the last wait."""
        self._options = options
        self._next_look_at = 0.0
        self._versions = self._look()

    def sees_change(self) -> bool:
        """Return whether a file has changed. This is cheap to call often, since it only looks now and then."""
        if monotonic() >= self._next_look_at:
            before = self._versions
            self._versions = self._look()
            for path in before.keys() | self._versions.keys():
                if before.get(path) != self._versions.get(path):
                    self.changed.add(path)
        return bool(self.changed)

    def wait_for_a_save(self) -> list[str]:
        """Wait until files have changed and then stayed the same for one look, and return their names."""
        while True:
            before = self._versions
            sleep(max(self._next_look_at - monotonic(), 0))
            if self.sees_change() and self._versions == before:
                break
        changed = sorted(self.changed)
        self.changed.clear()
        return changed

    def _look(self) -> dict[str, FileVersion]:
        """Return the version of each input that exists, and set the time of the next look."""
        started = monotonic()
        # Writing the output must not start another run.
        output_version = file_version(self._options.output) if self._options.output else None
        versions: dict[str, FileVersion] = {}
        for path in self._inputs():
            version = file_version(path)
            if version is not None and version != output_version:
                versions[os.path.normpath(path)] = version
        pause = max(_SHORTEST_PAUSE, (monotonic() - started) * _PAUSE_PER_LOOK)
        self._next_look_at = monotonic() + pause
        return versions

    def _inputs(self) -> Iterator[str]:
        puzzles = list(self._puzzle_files())
        yield from puzzles
        for folder, _, _ in os.walk(ASP_FOLDER):
            yield from rule_files_in(folder)
        for path in self._users_rule_files(puzzles):
            yield path
            with suppress(InputError):
                for file in load_rule_file(path).with_includes():
                    yield file.path

    def _puzzle_files(self) -> Iterator[str]:
        for source in self._options.sources:
            if os.path.isdir(source):
                yield from puzzle_files(source)
            else:
                yield source

    def _users_rule_files(self, puzzles: list[str]) -> Iterator[str]:
        """Yield the rule files that the options name, and all that a puzzle could name as a variant."""
        yield from filter(os.path.isfile, self._options.rules)
        working_folder = ""
        for folder in {working_folder, *map(os.path.dirname, puzzles), *user_folders(), *self._options.rules}:
            yield from rule_files_in(folder)
