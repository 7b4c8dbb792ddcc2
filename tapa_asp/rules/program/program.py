"""Joins the chosen rule files into one program for clingo."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from clingo import ast
from clingo.ast import AST, ASTType, Sign

from ...model.marks import Signature
from ..files import syntax
from ..files.outline import outline
from ..files.rule_file import ASP_FOLDER, RuleFile, stamp
from ..files.vocabulary import DRAWING, INTERNAL_FACTS, LAYER, OUTSIDE, PUBLIC, STATIC, show
from . import heads, namespaces, switches
from .dependencies import Dependencies, Node
from .member import Entry, Member
from .namespaces import Namespace
from .rule_set import RuleSet
from .selection import Contents, Purpose, Selection, applies

# Helper atoms never multiply a count. The 2 keeps choices from one model to the next.
_PROJECTION = "--project=show,2"
_OF_THE_PUZZLE = {*STATIC, LAYER, OUTSIDE, ("hole", 2), ("clue_text", 3)}
_NOWHERE = ast.Location(*[ast.Position("<program>", 1, 1)] * 2)


class Program:
    def __init__(self, rules: RuleSet, purpose: Purpose, contents: Contents) -> None:
        self.purpose = purpose
        self.selection = selection = Selection(rules, purpose, contents)
        core = list(map(outline, selection.core))
        companions = {variant: list(map(outline, files)) for variant, files in selection.companions.items()}
        taken = PUBLIC.union(INTERNAL_FACTS, *(file.defines | file.reads for file in core))
        self._namespaces = namespaces.assign(rules, companions, taken)
        self.members: list[Member] = []
        lines = 0
        for variant, files in [(None, core), *((v, [*v.outlines, *companions[v]]) for v in rules.variants)]:
            for file in files:
                self.members.append(Member(file, variant, self._namespaces[variant] if variant else Namespace(), lines))
                lines += file.file.source.text.count("\n") + 2
        self._answers = {self._namespaces[v].name_of(name): name[0] for v in rules.variants for name in v.answers}
        self.solution: set[Node] = {("black", 2), *self._answers}
        flows = [entry.flow for member in self.members for entry in member.entries]
        self.dependencies = Dependencies(flows)
        self._unseen = DRAWING.difference(purpose.reads, *(flow.reads for flow in flows)).union(purpose.unused)
        self.kept: set[Node] | None = None
        if purpose.constraints == "off":
            self.kept = self.dependencies.below([*purpose.reads, *self.solution])
            self.dependencies = Dependencies(flow for flow in flows if self.kept.intersection(flow.heads))
        self.is_settled = self.dependencies.is_settled_by({*self.solution, *purpose.assumed})
        settings = {option.partition("=")[0]: option for m in self.members for option in m.file.header.solver}
        self.options = [*([] if self.is_settled else [_PROJECTION]), "--warn=no-atom-undefined", *settings.values()]
        self.switchable_rules: list[switches.Rule] = []
        self.statements = [*self._statements(), *self._closing()]

    @cached_property
    def has_local_clues(self) -> bool:
        """Whether each clue is one fixed condition on its square ring, wherever it stands and whatever else does."""
        below = self.dependencies.below([("allows", 9)])
        is_fixed = below.isdisjoint(_OF_THE_PUZZLE) and self.dependencies.are_fixed(below)
        return self.selection.has_plain_rings and is_fixed

    def _statements(self) -> Iterator[AST]:
        switchable = self.purpose.constraints.startswith("switchable")
        loops = self.dependencies.in_unsteady_loops() if switchable else set()
        for member in self.members:
            for entry in member.entries:
                if entry.tree is None or (member.file.shipped and self._is_idle(entry)):
                    continue
                if self.kept is not None:
                    yield from _without_demands(entry.tree, entry.flow.heads, self.kept)
                elif switchable and member.file.folder != "tools" and (trees := self._switched(member, entry, loops)):
                    yield from trees
                else:
                    yield entry.tree if member.variant else self._without_idle_guards(entry, entry.tree)

    def _is_idle(self, entry: Entry) -> bool:
        """For a shipped statement. Leaving it out saves the time to ground it."""
        is_unused = bool(entry.flow.heads) and self._unseen.issuperset(entry.flow.heads)
        return is_unused or not applies(entry.statement, self.selection.changes)

    def _switched(self, member: Member, entry: Entry, loops: set[Node]) -> list[AST] | None:
        if entry.tree is None or entry.statement.kind not in (ASTType.Rule, ASTType.Edge):
            return None
        variant = member.variant
        if entry.flow.heads and not variant:
            return None
        rule = switches.describe(entry.statement, member.outline, variant.main if variant else None)
        placed = self._answers if self.purpose.constraints.endswith("places") else None
        switcher = switches.Switcher(len(self.switchable_rules), rule.name != "white_clues", placed)
        if trees := switcher.rewritten(entry.tree, not loops.isdisjoint(entry.flow.heads)):
            self.switchable_rules.append(rule)
        return trees

    def _without_idle_guards(self, entry: Entry, tree: AST) -> AST:
        """A guard such as `not off(Rule)` costs time, even when nobody can have switched the rule off."""
        guards = [a for a in entry.statement.atoms if a.signature in (("off", 1), ("changed", 1)) and not a.nested]
        idle = {f"not {a.term}" for a in guards if a.key and a.negated and a.key not in self.selection.changes}
        if idle:
            return tree.update(body=[literal for literal in tree.body if str(literal) not in idle])
        return tree

    def _closing(self) -> Iterator[AST]:
        for name in sorted(self.selection.changes):
            yield ast.Rule(_NOWHERE, syntax.atom_of("changed", [ast.Function(_NOWHERE, name, [], 0)], _NOWHERE), [])
        for (name, arity), declared in self._answers.items():
            variables = syntax.fresh_variables(arity, _NOWHERE)
            mark = syntax.atom_of("answer", [ast.Function(_NOWHERE, declared, variables, 0)], _NOWHERE)
            yield ast.Rule(_NOWHERE, mark, [syntax.atom_of(name, variables, _NOWHERE, Sign.NoSign)])
        solution = [("black", 2), *([("answer", 1)] if self._answers else [])]
        for name, arity in [self.purpose.shown] if self.purpose.shown else solution:
            yield ast.ShowSignature(_NOWHERE, name, arity, 1)

    def locate(self, line: int) -> tuple[RuleFile, int]:
        member = next(member for member in reversed(self.members) if member.lines_before < line)
        return member.file, line - member.lines_before

    def names_for(self, signature: Signature) -> dict[str, str]:
        """The names that a predicate goes by in the program, each with the variant that defines it."""
        found = {space.predicates[signature]: v.name for v, space in self._namespaces.items() if signature in v.helpers}
        in_core = signature in PUBLIC or any(signature in member.outline.defines for member in self.members)
        return found or ({signature[0]: ""} if in_core else {})

    def readable(self) -> str:
        """The same rules with their comments, for people and for plain clingo."""
        parts = []
        for member in self.members:
            file = member.file
            name = os.path.relpath(file.path, os.path.dirname(ASP_FOLDER)) if file.shipped else file.path
            parts.append(f"%%%%%%%% {ascii(name)[1:-1]}\n\n{member.readable()}\n")
        return "\n".join([*parts, *map(str, self._closing())]) + "\n"

    @property
    def known_predicates(self) -> list[str]:
        return [show(name) for name in PUBLIC.union(*(member.outline.defines for member in self.members))]


def _without_demands(tree: AST, derived: Sequence[Node], kept: set[Node]) -> list[AST]:
    if tree.ast_type == ASTType.Definition:
        return [tree]
    if kept.isdisjoint(derived):
        return []
    derivation = heads.split(tree).derivation if tree.ast_type == ASTType.Rule else tree
    return [] if derivation is None else [derivation]


def build_program(rules: RuleSet, purpose: Purpose, contents: Contents) -> Program:
    program = _build(rules, purpose, contents)
    if any(file.stamp != stamp(file.path) for file in set(program.selection.consulted)):
        _build.cache_clear()
        return _build(rules, purpose, contents)
    return program


_build = lru_cache(maxsize=64)(Program)
