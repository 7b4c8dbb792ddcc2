"""Splits ASP text into statements and finds the atoms in them.

clingo's own parser would do, but walking its tree from Python takes longer than solving a puzzle.
Text that is not ASP scans to something harmless, and clingo reports it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from .source_text import STRING, SourceText

Signature = tuple[str, int]

_STRUCTURE = re.compile(rf"{STRING}|\.\.|:-|:~|[(){{}}\[\].,;:|]")
_ATOM = re.compile(r"\s*((?:not\s+)*)-?\s*(_*[a-z][\w']*)\s*(?:\((.*)\))?\s*", re.DOTALL)
_DIRECTIVE = re.compile(r"#(?!count|sum|min\b|max\b|true|false|inf|sup)[a-z]+|:~")
_STATEMENT = re.compile(rf'(?=\S)(?:{STRING}|\.\.|[^."]++)*+(?:\.(?:\s*\[[^\]]*\])?|\Z)')
_VARIABLE = re.compile(rf"{STRING}|(?<![\w'])(_*[A-Z][\w']*)")
# clingo's parser recurses, and a crash gives no message.
_DEEPEST = 200


class Part(NamedTuple):
    """The text between two separators. Scope 0 is the rule; each aggregate element or condition has its own."""

    start: int
    text: str
    in_head: bool
    scope: int
    is_literal: bool


class Atom(NamedTuple):
    name: str
    arguments: tuple[str, ...]
    start: int
    defines: bool
    negated: bool
    scope: int

    @property
    def signature(self) -> Signature:
        return self.name, len(self.arguments)


class Statement(NamedTuple):
    start: int
    text: str
    directive: str
    head: str
    body: str
    parts: tuple[Part, ...]
    atoms: tuple[Atom, ...]

    @property
    def global_variables(self) -> list[str]:
        names = (name for part in self.parts if part.scope == 0 for name in _VARIABLE.findall(part.text))
        return [name for name in dict.fromkeys(names) if name]


def show(signature: Signature) -> str:
    return f"{signature[0]}/{signature[1]}"


def scan(source: SourceText, code: str) -> list[Statement]:
    """The statements of `code`, which is the source without its comments."""
    return [_statement(source, match[0], match.start()) for match in _STATEMENT.finditer(code)]


def _statement(source: SourceText, text: str, start: int) -> Statement:
    match = _DIRECTIVE.match(text)
    directive = match[0] if match else ""
    if directive not in ("", "#external", "#heuristic", "#edge"):
        return Statement(start, text, directive, "", "", (), ())
    splitter = _Splitter(source, text, start, directive)
    atoms = tuple(atom for part in splitter.parts if part.is_literal for atom in _atoms(part))
    head, body = text[: splitter.neck].removesuffix("."), text[splitter.neck + 2 : -1]
    return Statement(start, text, directive, head.strip(), body.strip(), tuple(splitter.parts), atoms)


class _Splitter:
    def __init__(self, source: SourceText, text: str, start: int, directive: str) -> None:
        self.parts: list[Part] = []
        self.neck = len(text)
        self._in_head = directive in ("", "#external")
        self._in_braces = self._has_tuples = False
        self._scope = self._scopes = self._colons = 0
        depth, position, previous = 0, len(directive), ""
        for match in _STRUCTURE.finditer(text):
            mark = match[0]
            depth += (mark == "(") - (mark == ")")
            if depth > _DEEPEST:
                raise source.error(f"brackets nest more than {_DEEPEST} deep.", start + match.start())
            is_bar = mark == "|" and self._in_head and _ATOM.fullmatch(text, position, match.start())
            if depth == 0 and (is_bar or mark in (":-", ",", ";", ":", "{", "}", ".")):
                self._add(start + position, text[position : match.start()], previous, mark)
                position, previous = match.end(), mark
                self.neck = match.start() if mark == ":-" else self.neck

    def _add(self, start: int, text: str, before: str, after: str) -> None:
        if after == ":" and not self._scope:
            self._open_scope()
        is_term = after == "{" or before == "}" or (self._has_tuples and self._colons == 0)
        defines = self._in_head and self._colons == int(self._has_tuples)
        self.parts.append(Part(start, text, defines, self._scope, not is_term))
        if after == ":":
            self._colons += 1
        elif after != ",":
            if after in "{}":
                self._in_braces, self._has_tuples = after == "{", after == "{" and "#" in text
            self._in_head &= after != ":-"
            self._scope = self._colons = 0
            if self._in_braces:
                self._open_scope()

    def _open_scope(self) -> None:
        self._scopes += 1
        self._scope = self._scopes


def _atoms(part: Part) -> Iterator[Atom]:
    match = _ATOM.fullmatch(part.text)
    if match and match[2] != "not":
        for arguments in _argument_lists(match[3] or ""):
            defines = part.in_head and not match[1]
            yield Atom(match[2], arguments, part.start + match.start(2), defines, bool(match[1]), part.scope)


def _argument_lists(text: str) -> list[tuple[str, ...]]:
    """One list for each member of a pool; none if the brackets were those of two terms, as in f(X) = g(Y)."""
    lists: list[list[str]] = [[]]
    depth = position = 0
    for match in _STRUCTURE.finditer(text + ";"):
        depth += (match[0] == "(") - (match[0] == ")")
        if depth < 0:
            return []
        if depth == 0 and match[0] in (",", ";"):
            if argument := text[position : match.start()].strip():
                lists[-1].append(argument)
            position = match.end()
            if match[0] == ";":
                lists.append([])
    return [tuple(arguments) for arguments in lists[:-1]]
