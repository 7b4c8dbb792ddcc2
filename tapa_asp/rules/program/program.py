"""Joins the chosen rule files into one text for clingo."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise

from ..files.rule_file import ASP_FOLDER, RuleFile, stamp
from ..files.scanner import Signature, Statement, scan, show
from ..files.vocabulary import INTERNAL_FACTS, PUBLIC
from . import lint, namespaces, switches
from .determinism import shading_settles_all
from .namespaces import Namespace
from .rule_set import RuleSet
from .selection import Contents, Purpose, Selection
from .variant import Variant

# Counting by shading: helper atoms never multiply a count. The 2 keeps choices from one model to the next.
_PROJECTION = "--project=show,2"
_GUARD = re.compile(r", *not (?:off|changed)\((\w+)\)(?=[,.])")


class Program:
    def __init__(self, rules: RuleSet, purpose: Purpose, contents: Contents) -> None:
        self.purpose = purpose
        self.selection = selection = Selection(rules, purpose, contents)
        self.changes = selection.changes
        taken = PUBLIC.union(INTERNAL_FACTS, *(file.defines | file.reads for file in selection.core))
        self.namespaces = namespaces.assign(rules, selection.helpers, taken)
        self.members: list[tuple[RuleFile, Variant | None]] = [(file, None) for file in selection.core]
        self.members += [(file, v) for v in rules.variants for file in (*v.files, *selection.helpers[v])]
        settings = {option.partition("=")[0]: option for file, _ in self.members for option in file.header.solver}
        self._statements = [(file, variant, self._renamed(file, variant)) for file, variant in self.members]
        settled = shading_settles_all(statement for _, _, found in self._statements for _, statement in found)
        self.options = [*([] if settled else [_PROJECTION]), "--warn=no-atom-undefined", *settings.values()]
        self.switchable_rules: list[switches.Rule] = []
        self._origins: list[tuple[RuleFile, int]] = []
        self.text = "\n".join(self._lines()) + "\n" + self._closing()

    def _namespace(self, variant: Variant | None) -> Namespace:
        return self.namespaces[variant] if variant else Namespace()

    def _renamed(self, file: RuleFile, variant: Variant | None) -> list[tuple[int, Statement]]:
        """The statements of a file as they go into the program, each with its line."""
        code = self._namespace(variant).apply(file, file.code)
        statements = [statement for statement in file.statements if statement.directive not in lint.IGNORED_DIRECTIVES]
        if not all(code.startswith(statement.text, statement.start) for statement in statements):
            statements = scan(file.source, code)
        lines = accumulate(code.count("\n", *span) for span in pairwise([0, *(s.start for s in statements)]))
        return [(line + 1, statement) for line, statement in zip(lines, statements, strict=True)]

    def _lines(self) -> Iterator[str]:
        for file, variant, statements in self._statements:
            for line, statement in statements:
                if variant or not self._never_applies(statement):
                    for text in self._rewritten(statement, file, line, variant):
                        self._origins += [(file, line + extra) for extra in range(text.count("\n") + 1)]
                        yield text if variant else _GUARD.sub(self._unless_idle, text)

    def _never_applies(self, statement: Statement) -> bool:
        """Leaving out the rules for hooks that nobody changed saves clingo the time to parse them."""
        guards = (atom for atom in statement.atoms if atom.signature == ("changed", 1) and atom.scope == 0)
        return any((atom.arguments[0] in self.changes) == atom.negated for atom in guards)

    def _unless_idle(self, guard: re.Match[str]) -> str:
        """Likewise for `not off(Rule)` when nobody can have switched the rule off."""
        return guard[0] if guard[1] in self.changes else ""

    def _rewritten(self, statement: Statement, file: RuleFile, line: int, variant: Variant | None) -> Iterator[str]:
        is_tool = file.shipped and os.path.basename(os.path.dirname(file.path)) == "tools"
        body = switches.constraint_body(statement) if self.purpose.switchable and not is_tool else None
        if body is None or (statement.head and not variant):
            yield statement.text
            return
        rule = switches.describe(statement, file, line, variant.name if variant else None)
        yield from switches.switchable(statement, body, len(self.switchable_rules), rule, self.purpose.with_places)
        self.switchable_rules.append(rule)

    def _closing(self) -> str:
        return "".join(f"changed({name}).\n" for name in sorted(self.changes)) + f"#show {self.purpose.shown}.\n"

    def locate(self, line: int) -> tuple[RuleFile, int] | None:
        return self._origins[line - 1] if line <= len(self._origins) else None

    def names_for(self, signature: Signature) -> dict[str, str]:
        """The names that a predicate goes by in the text, each with the variant that defines it."""
        found = {space.predicates[signature]: v.name for v, space in self.namespaces.items() if signature in v.helpers}
        in_core = signature in PUBLIC or any(signature in file.defines for file, _ in self.members)
        return found or ({signature[0]: ""} if in_core else {})

    def readable(self) -> str:
        """The same rules with their comments, for people."""
        parts = []
        for file, variant in self.members:
            name = os.path.relpath(file.path, os.path.dirname(ASP_FOLDER)) if file.shipped else file.path
            parts.append(f"%%%%%%%% {ascii(name)[1:-1]}\n\n{self._namespace(variant).apply(file, file.source.text)}\n")
        return "\n".join(parts) + self._closing()

    @property
    def known_predicates(self) -> list[str]:
        return [show(name) for name in PUBLIC.union(*(file.defines for file, _ in self.members))]


def build_program(rules: RuleSet, purpose: Purpose, contents: Contents) -> Program:
    program = _build(rules, purpose, contents)
    if any(file.stamp != stamp(file.path) for file in set(program.selection.consulted)):
        _build.cache_clear()
        return _build(rules, purpose, contents)
    return program


_build = lru_cache(maxsize=64)(Program)
