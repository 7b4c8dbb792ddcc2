"""--watch: runs a command again after each save, and says what changed."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import closing, suppress

import watchfiles

from ..model.errors import InputError
from ..reading.sources import puzzle_files
from ..rules.files.catalog import user_folders
from ..rules.files.rule_file import ASP_FOLDER, load_rule_file, rule_files_in
from . import exit_codes
from .console import console
from .options import Options
from .session import Session


def watch(options: Options, command: Callable[[Session], None]) -> int:
    if "-" in options.sources:
        raise InputError("--watch cannot watch standard input. Name a file.")
    earlier: dict[str, str] = {}
    with closing(_Watcher(options)) as watcher:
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
    """Folders are watched, not files, since an editor may save by replacing a file."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._folders: set[str] = set()
        self._names: dict[str, str] = {}
        self.changed: list[str] = []
        self._renew()

    def _renew(self) -> None:
        self._names = self._inputs()
        given = (path for path in (*self._options.sources, *self._options.rules) if os.path.isdir(path))
        trees = (folder for root in (*given, ASP_FOLDER) for folder, _, _ in os.walk(root))
        folders = {*map(os.path.dirname, self._names), *map(os.path.realpath, (".", *trees, *user_folders()))}
        if (folders := set(filter(os.path.isdir, folders))) != self._folders:
            self._folders = folders
            self._saves = watchfiles.watch(
                *folders, watch_filter=None, recursive=False, step=30, rust_timeout=1, yield_on_timeout=True
            )
            # It starts to watch when it is first asked.
            next(self._saves)

    def sees_change(self) -> bool:
        if not self.changed and (saves := next(self._saves)):
            names = self._names | self._inputs()
            self.changed = sorted({names[path] for _, path in saves if path in names})
        return bool(self.changed)

    def wait(self) -> list[str]:
        while not self.sees_change():
            pass
        changed, self.changed = self.changed, []
        self._renew()
        return changed

    def close(self) -> None:
        self._saves.close()

    def _inputs(self) -> dict[str, str]:
        """By their real paths."""
        output = self._options.output and os.path.realpath(self._options.output)
        return {real: os.path.normpath(path) for path in self._paths() if (real := os.path.realpath(path)) != output}

    def _paths(self) -> Iterator[str]:
        puzzles = [path for s in self._options.sources for path in (puzzle_files(s) if os.path.isdir(s) else [s])]
        folders = {"", *map(os.path.dirname, puzzles), *user_folders(), *self._options.rules}
        folders |= {folder for folder, _, _ in os.walk(ASP_FOLDER)}
        yield from puzzles
        for path in (*self._options.rules, *(path for folder in folders for path in rule_files_in(folder))):
            yield path
            with suppress(InputError):
                yield from (file.path for file in load_rule_file(path).with_includes())
