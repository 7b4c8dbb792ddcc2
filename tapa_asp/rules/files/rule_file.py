"""One .lp file: its text, its header and the files that it includes."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from copy import copy
from functools import cached_property, lru_cache

from ...model.errors import InputError
from ...model.messages import Place
from ...storage import sandbox
from ...storage.input_files import input_files
from ...storage.text import decode, read_bytes, unify_lines
from .header import Header
from .source_text import Code, Include, PartName, SourceText, blanked, code_of


def _find_asp_folder() -> str:
    """Return the folder of the shipped rule files. A wheel holds it inside the package, and a checkout beside it."""
    this_folder = os.path.dirname(os.path.realpath(__file__))
    package = os.path.dirname(os.path.dirname(this_folder))
    inside = os.path.join(package, "asp")
    if os.path.isdir(inside):
        return inside
    return os.path.join(os.path.dirname(package), "asp")


ASP_FOLDER = _find_asp_folder()
_LIBRARY = os.path.join(ASP_FOLDER, "library")
_FOR_PLAIN_CLINGO = "plain-clingo.lp"
_MOST_BYTES = 2**20
_KEY_RULE = re.compile(r"^[ \t]*key_item\b", re.MULTILINE)

FileVersion = tuple[int, int, int, int] | None
"""A value that changes whenever a file does. It is None if there is no such file."""


def file_version(path: str) -> FileVersion:
    """Return the file's times of change, its size and its inode, which together tell its versions apart."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def stem(path: str) -> str:
    """Return the name of a file without its folder and its ending."""
    return os.path.splitext(os.path.basename(path))[0]


def rule_files_in(folder: str) -> list[str]:
    """Return the paths of the .lp files in a folder, sorted and without hidden ones. "" is the current folder."""
    try:
        names = sorted(os.listdir(folder or "."))
    except OSError:
        return []
    return [os.path.join(folder, name) for name in names if name.lower().endswith(".lp") and not name.startswith(".")]


class RuleFile:
    """One version of a rule file. Get one from `load_rule_file`, which reads each version only once."""

    def __init__(self, path: str, version: FileVersion, text: str | None = None) -> None:
        """If a `text` is given, no file is read: the path is only a name for it, and its header is ignored."""
        self.path = path
        self.version = version
        self.name = stem(path)
        self.shipped = path.startswith(ASP_FOLDER + os.sep)
        """Whether it lies in the project's own folder asp/."""
        self.folder = os.path.basename(os.path.dirname(path)) if self.shipped else None
        """For a shipped file, the name of the folder that holds it, such as `variants`."""
        self.active_part: PartName | None = None
        """Its code includes the rules of this part."""
        self._with_parts: dict[PartName, RuleFile] = {}
        if text is None:
            self.source = SourceText(path, self._read())
            self.header = Header(self.source)
        else:
            self.source = SourceText(path, text)
            self.header = Header(SourceText(path, ""))

    def _read(self) -> str:
        exists = self.version is not None
        if exists and not os.path.isfile(self.path):
            raise InputError("expected a rule file, but this is a folder, a pipe or a device.", Place(self.path))
        data = read_bytes(self.path)
        if len(data) > _MOST_BYTES:
            raise InputError("this rule file is larger than the limit of 1 MiB.", Place(self.path))
        if self.shipped:
            # The project's own files are UTF-8.
            return unify_lines(data.decode(errors="replace"))
        return decode(data, self.path)

    @property
    def title(self) -> str:
        return self.header.title or self.name

    @property
    def draws(self) -> bool:
        """Whether it may say extend(drawing). This looks only at the text, so it needs no clingo."""
        return "drawing" in self.code.text

    @property
    def label(self) -> str:
        """Its path for messages. That of a shipped file starts at asp/, wherever the package is installed."""
        if self.shipped:
            return os.path.relpath(self.path, os.path.dirname(ASP_FOLDER))
        return self.path

    @cached_property
    def code(self) -> Code:
        """The text that clingo's parser gets."""
        return code_of(self.source)

    def _with_part(self, name: PartName | None) -> RuleFile:
        """Return the file as a tool sees it, with the rules of that tool's part in its code."""
        if name is None or not self.code.parts_named(name):
            return self
        if name not in self._with_parts:
            whole = copy(self)
            whole.code = code_of(self.source, name)
            whole.active_part = name
            self._with_parts[name] = whole
        return self._with_parts[name]

    @property
    def invents(self) -> bool:
        """Whether its code includes the rules below `#program generate.`"""
        return self.active_part == "generate"

    @property
    def has_key_part(self) -> bool:
        return bool(self.code.parts_named("key"))

    @property
    def key_rule(self) -> str:
        """What its answer key reads, in the words of the comments above its rules for key_item/3."""
        comments = []
        for rule in _KEY_RULE.finditer(self._with_part("key").code.text):
            comments.append(self.source.comment_above(self.source.line_at(rule.start())))
        return " ".join(filter(None, comments)) or f"The key of a line is as {self.title} defines it."

    def without(self, start: int, end: int) -> RuleFile:
        """Return a copy whose code lacks the statement between these offsets."""
        rest = copy(self)
        rest.code = self.code._replace(text=blanked(self.code.text, start, end))
        return rest

    def is_in_generate_part(self, line: int) -> bool:
        """Tell whether this line belongs to a part `#program generate.`"""
        for part in self.code.generate_parts:
            if self.source.line_at(part.start) <= line <= self.source.line_at(part.end):
                return True
        return False

    def with_includes(self, part: PartName | None = None) -> list[RuleFile]:
        """Return this file and all that it includes, directly or not, each once.

        The rules of the `part` count as code in each.
        """
        files = [self._with_part(part)]
        # The list grows during the loop, so that the includes of an included file are followed too.
        for file in files:
            for include in file.code.includes:
                if file._is_only_for_plain_clingo(include):
                    continue
                path = file._path_of(include)
                if any(os.path.samefile(path, known.path) for known in files):
                    continue
                included = load_rule_file(path)
                files.append(included._with_part(part))
        return files

    def _is_only_for_plain_clingo(self, include: Include) -> bool:
        """Tell whether the included rules come into our programs in another way."""
        if self.shipped and include.name == _FOR_PLAIN_CLINGO:
            return True
        return include.name in [f"{name}.lp" for name in self.header.with_variants]

    def _path_of(self, include: Include) -> str:
        """Find an included file beside this one, or else in the library."""
        beside = os.path.normpath(os.path.join(os.path.dirname(self.path), include.name))
        if not sandbox.allows(beside):
            raise self.source.error(sandbox.refusal(beside).reason, include.start)
        if os.path.isfile(beside):
            return beside
        reason = f"there is no file {include.name!r} beside this one."
        if include.may_be_library:
            library = {stem(path): path for path in rule_files_in(_LIBRARY)}
            if include.name in library:
                return library[include.name]
            names = ", ".join(f"<{name}>" for name in library)
            reason += f" The library has {names}."
        raise self.source.error(reason, include.start)


def key_rule_of(files: Iterable[RuleFile]) -> str | None:
    """Return what the answer key reads under these files, in words, or None if none has a part `#program key.`"""
    return " ".join(file.key_rule for file in files if file.has_key_part) or None


def load_rule_file(path: str) -> RuleFile:
    """Return the file as it is on disk, and record that it is an input, which no output may replace."""
    input_files.add(path)
    return _load_version(path, file_version(path))


@lru_cache(maxsize=256)
def _load_version(path: str, version: FileVersion) -> RuleFile:
    return RuleFile(path, version)


def shipped_path(name: str) -> str:
    """Return the path of a file in asp/, from a name such as `board/general`."""
    return f"{ASP_FOLDER}/{name}.lp".replace("/", os.sep)


def load_shipped(name: str) -> RuleFile:
    """Return a file in asp/, from a name such as `board/general`."""
    return load_rule_file(shipped_path(name))
