"""A parsed rule file: its statements, and the predicates that each of them defines and reads."""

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
    ASTType.ShowSignature: "display",
    ASTType.ShowTerm: "display",
    ASTType.ProjectAtom: "display",
    ASTType.ProjectSignature: "display",
}


class Atom(NamedTuple):
    """An atom in a statement. One with a pool, such as `off(clues;no_pool)`, counts once for each member."""

    signature: Signature
    """With classical negation, the name starts with a minus sign."""
    role: trees.Role
    negated: bool
    """Whether it stands after `not`."""
    nested: bool
    """Whether it stands in an element of an aggregate or of a disjunction, or in a conditional literal."""
    key: str | None
    """For a predicate such as off/1 or param/2, the name in its first argument, unless that is a variable."""
    term: AST

    @property
    def defines(self) -> bool:
        """Whether the statement can make it true."""
        return self.role != "read"

    @property
    def is_classically_negated(self) -> bool:
        name, _ = self.signature
        return name.startswith("-")

    @property
    def arguments(self) -> list[str]:
        """The text of each argument."""
        return [str(argument) for argument in self.term.arguments]


class Statement(NamedTuple):
    """A rule or a directive, with its atoms."""

    kind: Kind
    atoms: tuple[Atom, ...]
    tree: AST
    """This is shared, and must not be changed. `Outline.fresh_trees` gives trees that may be."""
    is_implied: bool = False
    """Whether it is a constraint for classical negation, which does not stand in the text."""

    @property
    def line(self) -> int:
        return int(self.tree.location.begin.line)

    @property
    def is_ignored(self) -> bool:
        """Whether it has no say in which shadings are solutions."""
        return self.kind in ("part", "optimisation", "display", "defined")

    @property
    def is_fact(self) -> bool:
        if self.kind != "rule" or self.tree.body or not self.atoms:
            return False
        return self.atoms[0].role == "derived"

    @property
    def is_open_external(self) -> bool:
        """Whether it is an `#external` whose atom may be true."""
        return self.kind == "external" and trees.constant_name(self.tree.external_type) != "false"

    @property
    def starts_another_part(self) -> bool:
        """Whether it is a `#program` directive other than `#program base.`"""
        return self.kind == "part" and (self.tree.name != "base" or bool(self.tree.parameters))


class ParsedFile:
    """The statements of one rule file. Get one from `outline`, which parses each file only once."""

    def __init__(self, file: RuleFile) -> None:
        self.file = file
        self.statements = [_statement(tree) for tree in trees.parse(file)]
        classical_atoms = [atom for atom in _atoms_of(self.statements) if atom.is_classically_negated]
        self._needs_implied_constraints = any(atom.defines for atom in classical_atoms)
        self.statements += [_statement(tree, is_implied=True) for tree in self._implied_constraints()]

        self.atoms = _atoms_of(self.statements)
        self.defines = {atom.signature for atom in self.atoms if atom.defines}
        self.reads = {atom.signature for atom in self.atoms if not atom.defines}
        self.constants = {tree.name for tree in self._trees("constant")}
        """The names that it gives a value with `#const`."""
        self.may_be_undefined = {_declared_signature(tree) for tree in self._trees("defined")}
        """The predicates that it may read though no rule defines them: by `#defined`, or as one of p and -p."""
        for atom in classical_atoms:
            name, arity = atom.signature
            self.may_be_undefined.add((name, arity))
            self.may_be_undefined.add((name.removeprefix("-"), arity))

    def _trees(self, kind: Kind) -> list[AST]:
        return [statement.tree for statement in self.statements if statement.kind == kind]

    def _implied_constraints(self, lines_before: int = 0) -> list[AST]:
        """Return constraints that forbid p beside -p.

        clingo forbids that by itself. Written out, it still holds once the predicates are renamed, and it has a line.
        """
        if not self._needs_implied_constraints:
            return []
        constraints = []
        for tree in trees.parse(self.file, lines_before):
            for atom in _atoms_in(tree):
                if atom.defines and atom.is_classically_negated:
                    constraints.append(_constraint_against_both(atom, tree))
        return constraints

    def fresh_trees(self, lines_before: int) -> list[AST]:
        """Return a new tree for each statement, which the caller may change. `trees.parse` explains the argument."""
        return [*trees.parse(self.file, lines_before), *self._implied_constraints(lines_before)]

    def span(self, statement: Statement) -> tuple[int, int] | None:
        """Return the offsets at which a statement starts and ends in the text, or None if it is only implied."""
        if statement.is_implied:
            return None
        begin, end = statement.tree.location
        return self._offset(begin), self._offset(end)

    def words_for(self, statement: Statement) -> str:
        """Return the comment above a statement, or else its text."""
        return self.file.source.comment_above(statement.line) or self.text_of(statement)

    def text_of(self, statement: Statement) -> str:
        """Return the text of a statement, in one line."""
        span = self.span(statement)
        if span is None:
            return str(statement.tree)
        start, end = span
        return " ".join(self.file.code.text[start:end].split())

    def error(self, reason: str, node: AST) -> InputError:
        """Return an error that points at a node of one of its trees."""
        return self.file.source.error(reason, self._offset(node.location.begin))

    @cached_property
    def _line_starts(self) -> list[int]:
        lengths = [len(line) + 1 for line in self.file.code.text.split("\n")]
        return list(accumulate(lengths, initial=0))

    def _offset(self, position: Position) -> int:
        """Return the offset in the text for a position of clingo's, which counts columns in bytes."""
        line_start = self._line_starts[position.line - 1]
        start_of_line = self.file.code.text[line_start : line_start + position.column]
        bytes_before = start_of_line.encode()[: position.column - 1]
        return line_start + len(bytes_before.decode(errors="ignore"))


@lru_cache(maxsize=256)
def parse_file(file: RuleFile) -> ParsedFile:
    """Return the parsed file, or raise an InputError if its syntax is wrong."""
    return ParsedFile(file)


def _statement(tree: AST, is_implied: bool = False) -> Statement:
    kind = _KINDS.get(tree.ast_type, "other")
    return Statement(kind, tuple(_atoms_in(tree)), tree, is_implied)


def _atoms_of(statements: list[Statement]) -> list[Atom]:
    return [atom for statement in statements for atom in statement.atoms]


def _declared_signature(defined: AST) -> Signature:
    """Return the predicate that a `#defined` statement names."""
    sign = "" if defined.positive else "-"
    return sign + defined.name, defined.arity


def _constraint_against_both(atom: Atom, statement: AST) -> AST:
    """Return a constraint that forbids p wherever this statement makes the atom -p true."""
    negative_name, arity = atom.signature
    positive_name = negative_name.removeprefix("-")
    location = atom.term.location
    if atom.role == "derived":
        # With the rule's own body, the constraint is broken only where this very rule is at fault.
        positive = trees.atom_of(positive_name, atom.term.arguments, location)
        return trees.constraint([positive, *deepcopy(statement).body], location)
    positive = trees.atom_of(positive_name, trees.fresh_variables(arity, location), location)
    negative = trees.atom_of(negative_name, trees.fresh_variables(arity, location), location)
    return trees.constraint([positive, negative], location)


def _atoms_in(tree: AST) -> Iterator[Atom]:
    for occurrence in trees.occurrences(tree):
        is_nested = bool(occurrence.element)
        for signature, term in occurrence.functions:
            keys = _keys(term.arguments[0]) if signature in KEYED else [None]
            for key in keys:
                yield Atom(signature, occurrence.role, occurrence.negated, is_nested, key, term)


def _keys(term: AST) -> list[str | None]:
    """Return the name or string that a term is, or one for each member of a pool. Any other term gives None."""
    if term.ast_type == ASTType.Pool:
        return [key for member in term.arguments for key in _keys(member)]
    if term.ast_type == ASTType.SymbolicTerm and term.symbol.type == SymbolType.String:
        return [term.symbol.string]
    return [trees.constant_name(term)]


def constant_terms(tree: AST, helpers: Collection[Signature]) -> Iterator[tuple[str, AST]]:
    """Yield the terms of a statement that a `#const` could replace, each with its name.

    An atom is not among them, nor is the name of a parameter, a layer or a rule in an atom such as `off(clues)`.
    The `helpers` are the file's own predicates, whose arguments are plain terms whatever the predicates are called.
    """
    exempt = set()
    for occurrence in trees.occurrences(tree):
        for signature, term in occurrence.functions:
            exempt.add(term.location)
            if signature in KEYED and signature not in helpers:
                exempt.update(node.location for node in trees.walk(term.arguments[0]))
    for node in trees.walk(tree):
        name = trees.constant_name(node)
        if name and node.location not in exempt:
            yield name, node
