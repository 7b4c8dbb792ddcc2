"""The options that several commands share."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from ..model.errors import InputError
from ..reading.binding import Additions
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


def typed(pattern: str, expected: str, convert: Callable[[re.Match[str]], T]) -> Callable[[str], T]:
    def read(text: str) -> T:
        if match := re.fullmatch(pattern, text.strip(), re.IGNORECASE):
            return convert(match)
        raise argparse.ArgumentTypeError(f"found {text!r}; expected {expected}")

    return read


positive = typed(r"0*[1-9][0-9]{0,17}", "a whole number from 1 up", lambda match: int(match[0]))
_seconds = typed(r"(?=[0-9.]*[1-9])[0-9]*\.?[0-9]*(e-?[0-9])?", "seconds, above 0", lambda match: float(match[0]))
size = typed(
    r"([0-9]{1,9})(?: *[x×] *([0-9]{1,9}))?",
    "ROWSxCOLUMNS, as in 10x10",
    lambda m: (int(m[1]), int(m[2] or m[1])),
)
signature = typed(r"(_*[a-z][\w']*)/([0-9]{1,2})", "PREDICATE/ARITY, as in reached/2", lambda m: (m[1], int(m[2])))
setting = typed(r"([^=]+)=(.+)", "KEY=VALUE", lambda match: (match[1], match[2].strip()))
_jobs = typed(r"[0-9]{1,6}", "a number, or 0 for every core", lambda match: processes_for(int(match[0])))
_memory = typed(
    r"([1-9][0-9]{0,6}) *(?:(m)|(g))?(?:i?b)?",
    "a size such as 500M or 4G",
    lambda m: int(m[1]) << (30 if m[3] else 20),
)


class _Formatter(argparse.HelpFormatter):
    """Asking for the terminal's width would import shutil, and with it three compression modules."""

    def __init__(self, prog: str) -> None:
        super().__init__(prog, max_help_position=30, width=79)


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, summary: str, arguments: Sequence[str]) -> None:
        # An abbreviation that works today could not be kept working when an option is added.
        super().__init__(f"tapa {command}", description=summary, allow_abbrev=False, formatter_class=_Formatter)
        self._arguments = arguments
        self.set_defaults(
            index=None, output=None, format=None, watch=False, plain=False, strict=False, variant=[], rules=[], set=[]
        )

    def read(self) -> Options:
        options, rest = self.parse_known_args(self._arguments)
        # Sources may stand between options, too.
        options = self.parse_intermixed_args(self._arguments) if rest else options
        # As a default of the parser, this would make the second reading warn.
        vars(options).setdefault("sources", [])
        if sys.platform == "win32":
            options.sources, options.rules = _expanded(options.sources), _expanded(options.rules)
        return options

    def take_sources(self, several: bool = True, are_optional: bool = False) -> None:
        about = "a file, a folder, a puzz.link or Penpa+ URL, or - for standard input"
        self.add_argument("sources", nargs="*" if are_optional else "+" if several else 1, metavar="SOURCE", help=about)
        self.add_argument("--index", type=positive, metavar="N", help="only the N-th puzzle of each file")

    def take_rules(self) -> None:
        self.add_argument("--variant", action="append", metavar="NAME", help="add a variant; may repeat")
        self.add_argument("--rules", action="append", metavar="FILE.lp", help="add a rule file; may repeat")
        self.add_argument("--set", action="append", type=setting, metavar="KEY=VALUE", help="set a parameter")
        self.take_strict()

    def take_strict(self) -> None:
        self.add_argument("--strict", action="store_true", help="treat a warning as bad input")

    def take_limits(self, timeout: float | None = None) -> None:
        about = "for each puzzle, grounding included" + (f" (default {timeout:g})" if timeout else "")
        self.add_argument("--timeout", type=_seconds, default=timeout, metavar="SECONDS", help=about)
        self.add_argument("--memory", type=_memory, default="2G", metavar="SIZE", help="for each job (default 2G)")
        about = "work on N puzzles at once, or split one long search; 0 for every core"
        self.add_argument("--jobs", "-j", type=_jobs, nargs="?", default=1, const="0", metavar="N", help=about)

    def take_output(self, formats: Sequence[str] = ()) -> None:
        if formats:
            self.add_argument("--format", choices=formats, help="by default text, or what the name after -o says")
            self.set_defaults(formats=formats)
        self.add_argument("-o", "--output", metavar="FILE", help="write to a file, whole or not at all")

    def take_puzzles(self, formats: Sequence[str], are_optional: bool = False) -> None:
        """All that the commands share which ask a question of each puzzle."""
        self.take_sources(are_optional=are_optional)
        self.take_rules()
        self.take_plain()
        self.take_limits()
        self.take_watch()
        self.take_output(formats)

    def take_plain(self) -> None:
        self.add_argument("--plain", action="store_true", help="use the rule files as written, with no shortcut")

    def take_show(self) -> None:
        about = "draw a predicate over the grid, or list it; may repeat"
        self.add_argument("--show", action="append", default=[], type=signature, metavar="PREDICATE/ARITY", help=about)

    def take_watch(self) -> None:
        self.add_argument("--watch", action="store_true", help="run again whenever a puzzle or rule file is saved")


def _expanded(names: Sequence[str]) -> list[str]:
    """On Windows the shell leaves * and ? to the program. A pattern that fits no file may be a link."""
    from glob import glob

    patterns = ((name, name.replace("[", "[[]")) for name in names)
    return [path for name, pattern in patterns for path in sorted(glob(pattern)) or [name]]


def additions_of(options: Options) -> Additions:
    variants = [name.strip() for names in options.variant for name in re.split("[,+]", names) if name.strip()]
    return Additions(variants, options.rules, dict(options.set))


def format_by_name(path: str | None) -> str | None:
    return _FORMAT_BY_EXTENSION.get(os.path.splitext(path or "")[1].lower())


def format_of(options: Options) -> str:
    name: str = options.format or format_by_name(options.output) or "text"
    if name not in options.formats:
        raise InputError(f"{options.output}: this command cannot write {name}. Expected {', '.join(options.formats)}.")
    return name
