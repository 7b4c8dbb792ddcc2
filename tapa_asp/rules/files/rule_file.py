"""One .lp file, read and scanned."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

from ...model.errors import InputError, Place
from ...storage.text import read_text
from .header import Header
from .scanner import Atom, Signature, Statement, scan
from .source_text import SourceText, without_comments

_PACKAGE = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
# A wheel holds asp/ inside the package; a checkout has it beside.
_INSIDE = os.path.join(_PACKAGE, "asp")
ASP_FOLDER = _INSIDE if os.path.isdir(_INSIDE) else os.path.join(os.path.dirname(_PACKAGE), "asp")

Stamp = tuple[int, int, int, int] | None


def stamp(path: str) -> Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def rule_files_in(folder: str) -> list[str]:
    try:
        names = sorted(os.listdir(folder or "."))
    except OSError:
        return []
    return [os.path.join(folder, name) for name in names if name.lower().endswith(".lp") and name[0] != "."]


class RuleFile:
    def __init__(self, path: str, file_stamp: Stamp) -> None:
        self.path, self.stamp, self.name = path, file_stamp, stem(path)
        self.shipped = path.startswith(ASP_FOLDER + os.sep)
        self.source = SourceText(path, read_text(path))
        self.header = Header(self.source)

    @cached_property
    def code(self) -> str:
        return without_comments(self.source)

    @cached_property
    def statements(self) -> list[Statement]:
        return scan(self.source, self.code)

    @cached_property
    def atoms(self) -> list[Atom]:
        return [atom for statement in self.statements for atom in statement.atoms]

    @cached_property
    def defines(self) -> set[Signature]:
        return {atom.signature for atom in self.atoms if atom.defines}

    @cached_property
    def reads(self) -> set[Signature]:
        return {atom.signature for atom in self.atoms if not atom.defines}

    @cached_property
    def may_be_undefined(self) -> set[Signature]:
        return {(name, int(arity)) for _, (name, arity) in self.directives("#defined", r"([\w']+)\s*/\s*(\d{1,3})")}

    @cached_property
    def constants(self) -> set[str]:
        return {name for _, (name,) in self.directives("#const", r"([\w']+)\s*=")}

    def directives(self, directive: str, pattern: str) -> Iterator[tuple[Statement, tuple[str, ...]]]:
        for statement in self.statements:
            if statement.directive == directive and (match := re.search(pattern, statement.text[len(directive) :])):
                yield statement, match.groups()

    def with_includes(self) -> list[RuleFile]:
        """Included files are looked for beside the file that names them, and nowhere else."""
        files = [self]
        for file in files:
            for statement, (name,) in file.directives("#include", r'["<](.*)[">]'):
                path = os.path.normpath(os.path.join(os.path.dirname(file.path), name))
                if not os.path.isfile(path):
                    raise file.source.error(f"there is no file {name!r} beside this one.", statement.start)
                if not any(os.path.samefile(path, known.path) for known in files):
                    files.append(load_rule_file(path))
        return files


def load_rule_file(path: str) -> RuleFile:
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError("expected a rule file, but this is a folder, a pipe or a device.", Place(path))
    return _load(path, stamp(path))


def load_shipped(name: str) -> RuleFile:
    return load_rule_file(os.path.join(ASP_FOLDER, *f"{name}.lp".split("/")))


_load = lru_cache(maxsize=256)(RuleFile)
