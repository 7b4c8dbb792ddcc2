"""The options that several commands share, and the readers of their values."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from ..model.errors import InputError
from ..model.marks import Signature, parse_signature
from ..reading.rule_resolution import Additions
from ..running.pool import processes_for

T = TypeVar("T")
Options = argparse.Namespace

TEXT_FORMATS = ("text", "lines", "json")
_FORMAT_BY_EXTENSION = {
    ".svg": "svg",
    ".png": "png",
    ".html": "html",
    ".htm": "html",
    ".json": "json",
    ".jsonl": "json",
    ".npy": "npy",
}
_BYTES_BY_UNIT = {"m": 2**20, "g": 2**30}


def typed(pattern: str, expected: str, convert: Callable[[re.Match[str]], T]) -> Callable[[str], T]:
    """Return a `type` for argparse, which converts a value that matches the pattern, or else says what is expected."""

    def read(text: str) -> T:
        match = re.fullmatch(pattern, text.strip(), re.IGNORECASE)
        if not match:
            raise argparse.ArgumentTypeError(f"found {text!r}; expected {expected}")
        return convert(match)

    return read


def _rows_and_columns(match: re.Match[str]) -> tuple[int, int]:
    """Return a size. One number stands for a square."""
    rows, cols = match.groups()
    return int(rows), int(cols or rows)


def signature(text: str) -> Signature:
    """Read a predicate such as `black/2`, as a `type` for argparse."""
    found = parse_signature(text.strip())
    if found is None:
        raise argparse.ArgumentTypeError(f"found {text!r}; expected PREDICATE/ARITY, as in reached/2")
    return found


def _key_and_value(match: re.Match[str]) -> tuple[str, str]:
    key, value = match.groups()
    return key, value.strip()


def _bytes(match: re.Match[str]) -> int:
    """Return an amount of memory. A bare number is of mebibytes."""
    number, unit = match.groups(default="m")
    return int(number) * _BYTES_BY_UNIT[unit.lower()]


positive = typed(r"0*[1-9][0-9]{0,17}", "a whole number from 1 up", lambda match: int(match[0]))
size = typed(r"([0-9]{1,9})(?: *[x×] *([0-9]{1,9}))?", "ROWSxCOLUMNS, as in 10x10", _rows_and_columns)
cell = typed(r"r([0-9]{1,9}) *c([0-9]{1,9})", "a cell, as in r3c4", lambda match: (int(match[1]), int(match[2])))
setting = typed(r"([^=]+)=(.+)", "KEY=VALUE", _key_and_value)
# The look-ahead asks for a digit other than 0.
_seconds = typed(r"(?=[0-9.]*[1-9])[0-9]*\.?[0-9]*(e-?[0-9])?", "seconds, above 0", lambda match: float(match[0]))
_jobs = typed(r"[0-9]{1,6}", "a number, or 0 for every core", lambda match: processes_for(int(match[0])))
_memory = typed(r"([1-9][0-9]{0,6}) *([mg])?(?:i?b)?", "a size such as 500M or 4G", _bytes)


class _Formatter(argparse.HelpFormatter):
    """Sets the help in a fixed width. Asking for the terminal's would import shutil, which is slow to load."""

    def __init__(self, prog: str) -> None:
        super().__init__(prog, max_help_position=30, width=79)


class Parser(argparse.ArgumentParser):
    """The parser of one command's arguments. Each `take_` method adds a group of shared options."""

    def __init__(self, command: str, summary: str, arguments: Sequence[str]) -> None:
        # An abbreviation that works today could not be kept working when an option is added.
        super().__init__(f"tapa {command}", description=summary, allow_abbrev=False, formatter_class=_Formatter)
        self._arguments = arguments
        # Shared code reads these, whether or not the command takes them.
        self.set_defaults(
            index=None, output=None, format=None, watch=False, plain=False, strict=False, variant=[], rules=[], set=[]
        )

    def read(self) -> Options:
        """Parse the command's arguments, or exit with a message."""
        options, left_over = self.parse_known_args(self._arguments)
        if left_over:
            # Sources may stand between options, too.
            options = self.parse_intermixed_args(self._arguments)
        # As a default of the parser, this would make the second reading warn.
        vars(options).setdefault("sources", [])
        if sys.platform == "win32":
            options.sources = _expand_wildcards(options.sources)
            options.rules = _expand_wildcards(options.rules)
        return options

    def take_puzzles(self, formats: Sequence[str], *, are_optional: bool = False) -> None:
        """Add all options of the commands that ask a question of each puzzle."""
        self.take_sources(are_optional=are_optional)
        self.take_rules()
        self.take_plain()
        self.take_limits()
        self.take_watch()
        self.take_output(formats)

    def take_sources(self, *, several: bool = True, are_optional: bool = False) -> None:
        how_many: int | str = 1
        if are_optional:
            how_many = argparse.ZERO_OR_MORE
        elif several:
            how_many = argparse.ONE_OR_MORE
        about = "a file, a folder, a puzz.link or Penpa+ URL, or - for standard input"
        self.add_argument("sources", nargs=how_many, metavar="SOURCE", help=about)
        self.add_argument("--index", type=positive, metavar="N", help="take only the N-th puzzle of each file")

    def take_rules(self) -> None:
        self.add_argument(
            "--variant", action="append", metavar="NAME", help="add a variant that `tapa variants` lists; repeatable"
        )
        self.add_argument("--rules", action="append", metavar="FILE.lp", help="add a rule file; repeatable")
        about = "set a parameter of a variant, as in pivot=3; repeatable"
        self.add_argument("--set", action="append", type=setting, metavar="KEY=VALUE", help=about)
        self.take_strict()

    def take_strict(self) -> None:
        self.add_argument("--strict", action="store_true", help="treat a warning as an error")

    def take_limits(self, timeout: float | None = None, subject: str = "each puzzle") -> None:
        """Add the limits on time, memory and processes, with `timeout` as the default time for the `subject`."""
        about = f"the time limit for {subject}"
        if timeout:
            about += f" (default {timeout:g})"
        self.add_argument("--timeout", type=_seconds, default=timeout, metavar="SECONDS", help=about)
        about = "the memory limit for each worker process, as in 500M (default 2G)"
        self.add_argument("--memory", type=_memory, default="2G", metavar="SIZE", help=about)
        about = "work on N puzzles at once, or split one long search; 0 for every core"
        self.add_argument("--jobs", "-j", type=_jobs, nargs="?", default=1, const="0", metavar="N", help=about)

    def take_output(self, formats: Sequence[str] = ()) -> None:
        """Add -o, and --format if there are formats to choose from."""
        if formats:
            about = "the format of the output (default: by the extension after -o, or else text)"
            self.add_argument("--format", choices=formats, help=about)
            self.set_defaults(formats=formats)
        self.add_argument("-o", "--output", metavar="FILE", help="write to this file instead of standard output")

    def take_plain(self) -> None:
        about = "use the rule files as written, with no shortcut: a slower second opinion"
        self.add_argument("--plain", action="store_true", help=about)

    def take_show(self) -> None:
        about = "draw a predicate such as reached/2 over the grid, or list its atoms; repeatable"
        self.add_argument("--show", action="append", default=[], type=signature, metavar="PREDICATE/ARITY", help=about)

    def take_watch(self) -> None:
        self.add_argument("--watch", action="store_true", help="run again whenever a puzzle or rule file is saved")


def _expand_wildcards(names: Sequence[str]) -> list[str]:
    """Replace each name that has * or ? by the files that fit it. The shells of Windows leave that to the program."""
    from glob import glob

    paths = []
    for name in names:
        # On Windows a bracket is an ordinary character.
        fitting = sorted(glob(name.replace("[", "[[]")))
        # A name that fits no file may be a link.
        paths.extend(fitting or [name])
    return paths


def additions_of(options: Options) -> Additions:
    """Return what the options add to the variants and parameters that a puzzle names."""
    variants = []
    for value in options.variant:
        for name in re.split("[,+]", value):
            if name.strip():
                variants.append(name.strip())
    return Additions(variants, options.rules, dict(options.set))


def format_by_name(path: str | None) -> str | None:
    """Return the format that a file's extension stands for, if any."""
    _, extension = os.path.splitext(path or "")
    return _FORMAT_BY_EXTENSION.get(extension.lower())


def format_of(options: Options) -> str:
    """Return the format to write: that of --format, else that of the name after -o, else text."""
    name: str = options.format or format_by_name(options.output) or "text"
    if name not in options.formats:
        raise InputError(f"{options.output}: this command cannot write {name}. Expected {', '.join(options.formats)}.")
    return name
