"""What the statements of a rule file define and read, taken from clingo's syntax trees."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from clingo import SymbolType
from clingo.ast import AST, ASTType, Position

from ...model.errors import InputError
from ...model.marks import Signature
from . import syntax
from .rule_file import RuleFile
from .vocabulary import KEYED

# These have no say in which shadings are solutions.
IGNORED = (
    *(ASTType.ShowSignature, ASTType.ShowTerm, ASTType.ProjectAtom, ASTType.ProjectSignature),
    *(ASTType.Minimize, ASTType.Program, ASTType.Defined),
)


class Atom(NamedTuple):
    signature: Signature
    """With classical negation, the name starts with a minus sign."""
    role: syntax.Role
    negated: bool
    nested: bool
    key: str | None
    """For a predicate such as off/1 or param/2, the name in its first argument, if that is no variable."""
    term: AST

    @property
    def defines(self) -> bool:
        return self.role != "read"


class Statement(NamedTuple):
    kind: ASTType
    atoms: tuple[Atom, ...]
    tree: AST
    """To look at, not to change."""
    is_implied: bool = False


class Outline:
    def __init__(self, file: RuleFile) -> None:
        self.file = file
        self.statements = [Statement(tree.ast_type, tuple(_atoms(tree)), tree) for tree in syntax.parse(file)]
        self.may_be_undefined = {
            (f"{'' if tree.positive else '-'}{tree.name}", tree.arity) for tree in self.trees(ASTType.Defined)
        }
        classical = [atom for statement in self.statements for atom in statement.atoms if atom.signature[0][0] == "-"]
        self.may_be_undefined |= {atom.signature for atom in classical} | {_twin(atom) for atom in classical}
        self._clashes = list({atom.signature: atom for atom in reversed(classical) if atom.defines}.values())
        self.statements += [
            Statement(ASTType.Rule, tuple(_atoms(tree)), tree, True) for tree in self._clash_constraints()
        ]
        self.atoms = [atom for statement in self.statements for atom in statement.atoms]
        self.defines = {atom.signature for atom in self.atoms if atom.defines}
        self.reads = {atom.signature for atom in self.atoms if not atom.defines}
        self.constants = {tree.name for tree in self.trees(ASTType.Definition)}

    def _clash_constraints(self) -> Iterator[AST]:
        """clingo forbids p beside -p by itself. Said outright, that survives renaming and can be named."""
        for atom in self._clashes:
            (name, arity), location = atom.signature, atom.term.location
            pair = [syntax.atom_of(n, syntax.fresh_variables(arity, location), location) for n in (name[1:], name)]
            yield syntax.constraint(pair, location)

    def fresh_trees(self, lines_before: int) -> list[AST]:
        """One for each statement, for the caller to change."""
        return [*syntax.parse(self.file, lines_before), *self._clash_constraints()]

    def span(self, statement: Statement) -> tuple[int, int] | None:
        """Where it stands in the text, unless it is only implied."""
        if statement.is_implied:
            return None
        begin, end = statement.tree.location
        return self._offset(begin), self._offset(end)

    def text_of(self, statement: Statement) -> str:
        span = self.span(statement)
        return " ".join(self.file.code.text[slice(*span)].split()) if span else str(statement.tree)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.file.code.text.split("\n"))]

    def _offset(self, position: Position) -> int:
        """clingo counts columns in bytes."""
        start = self._line_starts[position.line - 1]
        line = self.file.code.text[start : start + position.column]
        return start + len(line.encode()[: position.column - 1].decode(errors="ignore"))

    def trees(self, kind: ASTType) -> list[AST]:
        return [statement.tree for statement in self.statements if statement.kind == kind]

    def error(self, reason: str, node: AST) -> InputError:
        return self.file.source.error(reason, self._offset(node.location.begin))


outline = lru_cache(maxsize=256)(Outline)


def _twin(atom: Atom) -> Signature:
    return atom.signature[0][1:], atom.signature[1]


def _atoms(tree: AST) -> Iterator[Atom]:
    for found in syntax.occurrences(tree):
        for sign, term in found.functions:
            signature = (sign + term.name, len(term.arguments))
            for key in _keys(term.arguments[0]) if signature in KEYED else (None,):
                yield Atom(signature, found.role, found.negated, bool(found.element), key, term)


def _keys(term: AST) -> Iterator[str | None]:
    if term.ast_type == ASTType.Pool:
        for member in term.arguments:
            yield from _keys(member)
    elif term.ast_type == ASTType.SymbolicTerm and term.symbol.type == SymbolType.String:
        yield term.symbol.string
    else:
        yield syntax.constant_name(term)


def constant_terms(tree: AST) -> Iterator[tuple[str, AST]]:
    """The terms that a #const could replace. The name of a parameter, a layer or a rule is none."""
    exempt = []
    for found in syntax.occurrences(tree):
        for sign, term in found.functions:
            keyed = (sign + term.name, len(term.arguments)) in KEYED
            exempt += [term, *(syntax.walk(term.arguments[0]) if keyed else ())]
    places = {node.location for node in exempt}
    for node in syntax.walk(tree):
        if (name := syntax.constant_name(node)) and node.location not in places:
            yield name, node
