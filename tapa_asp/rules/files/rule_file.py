"""One .lp file: its text, its header and the files that it includes."""

from __future__ import annotations

import os
from copy import copy
from functools import cached_property, lru_cache

from ...model.errors import InputError
from ...model.messages import Place
from ...storage import fence
from ...storage.ledger import ledger
from ...storage.text import decode, read_bytes, unify_lines
from .header import Header
from .source_text import Code, Include, SourceText, blank, code_of

_PACKAGE = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
# A wheel holds asp/ inside the package; a checkout has it beside.
_INSIDE = os.path.join(_PACKAGE, "asp")
ASP_FOLDER = _INSIDE if os.path.isdir(_INSIDE) else os.path.join(os.path.dirname(_PACKAGE), "asp")
_LIBRARY = os.path.join(ASP_FOLDER, "library")
_FOR_PLAIN_CLINGO = "plain-clingo.lp"
_LARGEST = 2**20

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
    def __init__(self, path: str, file_stamp: Stamp, text: str | None = None) -> None:
        """With a `text`, the path is only a name for it."""
        self.path, self.stamp, self.name = path, file_stamp, stem(path)
        self.shipped = path.startswith(ASP_FOLDER + os.sep)
        self.folder = os.path.basename(os.path.dirname(path)) if self.shipped else None
        """Its folder in asp/."""
        self.source = SourceText(path, self._read() if text is None else text)
        self.header = Header(self.source if text is None else SourceText(path, ""))
        self.invents = False

    def _read(self) -> str:
        if self.stamp and not os.path.isfile(self.path):
            raise InputError("expected a rule file, but this is a folder, a pipe or a device.", Place(self.path))
        data = read_bytes(self.path)
        if len(data) > _LARGEST:
            raise InputError("this rule file is larger than the limit of 1 MiB.", Place(self.path))
        # The project's own files are UTF-8.
        return unify_lines(data.decode(errors="replace")) if self.shipped else decode(data, self.path)

    @property
    def title(self) -> str:
        return self.header.title or self.name

    @property
    def label(self) -> str:
        """A shipped file is named as in a checkout."""
        return os.path.relpath(self.path, os.path.dirname(ASP_FOLDER)) if self.shipped else self.path

    @cached_property
    def code(self) -> Code:
        return code_of(self.source)

    @cached_property
    def for_inventing(self) -> RuleFile:
        """With the rules below `#program generate.`"""
        if not self.code.generate_parts:
            return self
        whole = copy(self)
        whole.code, whole.invents = code_of(self.source, is_for_inventing=True), True
        return whole

    def without(self, start: int, end: int) -> RuleFile:
        """With the statement between these offsets deleted."""
        rest, text = copy(self), self.code.text
        rest.code = self.code._replace(text=text[:start] + blank(text[start:end]) + text[end:])
        return rest

    def is_in_generate_part(self, line: int) -> bool:
        return any(
            self.source.line_at(start) <= line <= self.source.line_at(end) for start, end in self.code.generate_parts
        )

    def with_includes(self, inventing: bool = False) -> list[RuleFile]:
        files = [self.for_inventing if inventing else self]
        for file in files:
            includes = [include for include in file.code.includes if not file._is_only_for_plain_clingo(include)]
            for path in map(file._path_of, includes):
                if not any(os.path.samefile(path, known.path) for known in files):
                    files.append(load_rule_file(path).for_inventing if inventing else load_rule_file(path))
        return files

    def _is_only_for_plain_clingo(self, include: Include) -> bool:
        """Tell whether the included rules come into our programs in another way."""
        if self.shipped and include.name == _FOR_PLAIN_CLINGO:
            return True
        return include.name in [f"{name}.lp" for name in self.header.companions]

    def _path_of(self, include: Include) -> str:
        path = os.path.normpath(os.path.join(os.path.dirname(self.path), include.name))
        if not fence.lets_through(path):
            raise self.source.error(fence.refusal(path).reason, include.start)
        if os.path.isfile(path):
            return path
        library = {stem(path): path for path in rule_files_in(_LIBRARY)}
        if include.may_be_library and include.name in library:
            return library[include.name]
        offer = f" The library has {', '.join(f'<{name}>' for name in library)}." if include.may_be_library else ""
        raise self.source.error(f"there is no file {include.name!r} beside this one.{offer}", include.start)


def load_rule_file(path: str) -> RuleFile:
    ledger.add(path)
    return _load(path, stamp(path))


def shipped_path(name: str) -> str:
    return f"{ASP_FOLDER}/{name}.lp".replace("/", os.sep)


def load_shipped(name: str) -> RuleFile:
    return load_rule_file(shipped_path(name))


_load = lru_cache(maxsize=256)(RuleFile)
