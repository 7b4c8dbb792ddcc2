"""What the statements of a rule file define and read."""

from collections.abc import Collection, Iterator
from copy import deepcopy
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from clingo import SymbolType
from clingo.ast import AST, ASTType, Position

from ...model.errors import InputError
from ...model.marks import Signature
from ..files.rule_file import RuleFile
from ..vocabulary import KEYED
from . import trees

Kind = Literal["rule", "edge", "external", "constant", "part", "optimisation", "display", "defined", "other"]
_KINDS: dict[ASTType, Kind] = {
    ASTType.Rule: "rule",
    ASTType.Edge: "edge",
    ASTType.External: "external",
    ASTType.Definition: "constant",
    ASTType.Program: "part",
    ASTType.Minimize: "optimisation",
    ASTType.Defined: "defined",
    **dict.fromkeys(
        (ASTType.ShowSignature, ASTType.ShowTerm, ASTType.ProjectAtom, ASTType.ProjectSignature), "display"
    ),
}


class Atom(NamedTuple):
    signature: Signature
    """With classical negation, the name starts with a minus sign."""
    role: trees.Role
    negated: bool
    nested: bool
    key: str | None
    """For a predicate such as off/1 or param/2, the name in its first argument, if that is no variable."""
    term: AST

    @property
    def defines(self) -> bool:
        return self.role != "read"

    @property
    def arguments(self) -> list[str]:
        return list(map(str, self.term.arguments))


class Statement(NamedTuple):
    kind: Kind
    atoms: tuple[Atom, ...]
    tree: AST
    """To look at, not to change."""
    is_implied: bool = False

    @property
    def line(self) -> int:
        return int(self.tree.location.begin.line)

    @property
    def is_ignored(self) -> bool:
        """Whether it has no say in which shadings are solutions."""
        return self.kind in ("part", "optimisation", "display", "defined")

    @property
    def is_fact(self) -> bool:
        return self.kind == "rule" and not self.tree.body and bool(self.atoms) and self.atoms[0].role == "derived"

    @property
    def is_open_external(self) -> bool:
        return self.kind == "external" and trees.constant_name(self.tree.external_type) != "false"

    @property
    def starts_another_part(self) -> bool:
        return self.kind == "part" and (self.tree.name != "base" or bool(self.tree.parameters))


class Outline:
    def __init__(self, file: RuleFile) -> None:
        self.file = file
        self.statements = [Statement(_KINDS.get(x.ast_type, "other"), tuple(_atoms(x)), x) for x in trees.parse(file)]
        self.may_be_undefined = {(f"{'' if x.positive else '-'}{x.name}", x.arity) for x in self._trees("defined")}
        classical = [atom for statement in self.statements for atom in statement.atoms if atom.signature[0][0] == "-"]
        self.may_be_undefined |= {atom.signature for atom in classical} | {_twin(atom) for atom in classical}
        self._has_clashes = any(atom.defines for atom in classical)
        self.statements += [Statement("rule", tuple(_atoms(tree)), tree, True) for tree in self._clash_constraints()]
        self.atoms = [atom for statement in self.statements for atom in statement.atoms]
        self.defines = {atom.signature for atom in self.atoms if atom.defines}
        self.reads = {atom.signature for atom in self.atoms if not atom.defines}
        self.constants = {tree.name for tree in self._trees("constant")}

    def _trees(self, kind: Kind) -> list[AST]:
        return [statement.tree for statement in self.statements if statement.kind == kind]

    def _clash_constraints(self, lines_before: int = 0) -> Iterator[AST]:
        """clingo forbids p beside -p by itself. Said outright, that survives renaming, and names the line at fault."""
        for tree in trees.parse(self.file, lines_before) if self._has_clashes else ():
            for (name, arity), role, *_, term in (x for x in _atoms(tree) if x.defines and x.signature[0][0] == "-"):
                at = term.location
                if role == "derived":
                    yield trees.constraint([trees.atom_of(name[1:], term.arguments, at), *deepcopy(tree).body], at)
                else:
                    pair = [trees.atom_of(x, trees.fresh_variables(arity, at), at) for x in (name[1:], name)]
                    yield trees.constraint(pair, at)

    def fresh_trees(self, lines_before: int) -> list[AST]:
        """One for each statement, for the caller to change."""
        return [*trees.parse(self.file, lines_before), *self._clash_constraints(lines_before)]

    def span(self, statement: Statement) -> tuple[int, int] | None:
        """Where it stands in the text, unless it is only implied."""
        if statement.is_implied:
            return None
        begin, end = statement.tree.location
        return self._offset(begin), self._offset(end)

    def words_for(self, statement: Statement) -> str:
        """The comment above it, or else its text."""
        return self.file.source.comment_above(statement.line) or self.text_of(statement)

    def text_of(self, statement: Statement) -> str:
        """In one line."""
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

    def error(self, reason: str, node: AST) -> InputError:
        return self.file.source.error(reason, self._offset(node.location.begin))


outline = lru_cache(maxsize=256)(Outline)


def _twin(atom: Atom) -> Signature:
    return atom.signature[0][1:], atom.signature[1]


def _atoms(tree: AST) -> Iterator[Atom]:
    for found in trees.occurrences(tree):
        for signature, term in found.functions:
            for key in _keys(term.arguments[0]) if signature in KEYED else (None,):
                yield Atom(signature, found.role, found.negated, bool(found.element), key, term)


def _keys(term: AST) -> Iterator[str | None]:
    if term.ast_type == ASTType.Pool:
        for member in term.arguments:
            yield from _keys(member)
    elif term.ast_type == ASTType.SymbolicTerm and term.symbol.type == SymbolType.String:
        yield term.symbol.string
    else:
        yield trees.constant_name(term)


def constant_terms(tree: AST, helpers: Collection[Signature]) -> Iterator[tuple[str, AST]]:
    """The terms that a #const could replace. The name of a parameter, a layer or a rule is none."""
    exempt = []
    for found in trees.occurrences(tree):
        for signature, term in found.functions:
            exempt += [
                term,
                *(trees.walk(term.arguments[0]) if signature in KEYED and signature not in helpers else ()),
            ]
    places = {node.location for node in exempt}
    for node in trees.walk(tree):
        if (name := trees.constant_name(node)) and node.location not in places:
            yield name, node
