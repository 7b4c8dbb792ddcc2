"""One rule file as it goes into a program: with its private names renamed, and with colours only demanded."""

from collections.abc import Iterable
from typing import NamedTuple

from ..syntax import heads, rewriting
from ..syntax.parsed_file import Atom, ParsedFile, Statement
from ..syntax.trees import Tree
from ..vocabulary import BASE_RULES, HOOKS, OFF, SHADING
from .dependencies import Dependency, Predicate
from .namespaces import Namespace
from .variant import Variant


class ProgramStatement(NamedTuple):
    """A statement of a rule file, after the renaming."""

    original: Statement
    tree: Tree | None
    """This is None if the statement is to have no effect."""
    is_changed: bool
    dependency: Dependency


class _Edit(NamedTuple):
    """A new text for the characters from `start` to `end` of a file."""

    start: int
    end: int
    text: str


class ProgramFile:
    """A rule file in a program. `variant` is None for a file of the base rules or of a tool."""

    def __init__(self, parsed: ParsedFile, variant: Variant | None, namespace: Namespace, lines_before: int) -> None:
        self.parsed = parsed
        self.file = parsed.file
        self.variant = variant
        self.lines_before = lines_before
        """Lines are numbered through the whole program, so that a message of clingo leads back to its file."""
        if self.file.folder == "library":
            # A user's #const must not reach into the library.
            namespace = namespace._replace(constants={})
        self.namespace = namespace
        self.statements = list(map(self._renamed, parsed.statements, parsed.fresh_trees(lines_before)))

    def _renamed(self, statement: Statement, tree: Tree) -> ProgramStatement:
        # Only the base rules derive a colour. In the head of a variant's rule, a colour is a demand.
        demands = [atom for atom in statement.atoms if self.variant and atom.defines and atom.signature in SHADING]
        if statement.is_ignored or (demands and statement.kind == "external"):
            return ProgramStatement(statement, tree=None, is_changed=True, dependency=Dependency())
        is_changed = rewriting.rename(statement, tree, self.namespace.predicates, self.namespace.constants)
        if demands:
            heads.demand_colours(tree)
            is_changed = True
        defined = []
        read = []
        for atom in statement.atoms:
            if atom.defines and not (demands and atom.signature in SHADING):
                defined.append(atom)
            else:
                read.append(atom)
        dependency = Dependency(
            heads=self._predicates(defined),
            reads=self._predicates(read),
            nonmonotone_reads=self._predicates(atom for atom in read if atom.negated or atom.nested),
            chooses=any(atom.role == "chosen" for atom in defined),
        )
        return ProgramStatement(statement, tree, is_changed, dependency)

    def _predicates(self, atoms: Iterable[Atom]) -> list[Predicate]:
        found: list[Predicate] = []
        for atom in atoms:
            if atom.signature != OFF:
                found.append(self.namespace.name_of(atom.signature))
            elif atom.key:
                found.append(("off", atom.key))
            else:
                # A variable may stand for any name.
                found += [("off", name) for name in (*BASE_RULES, *HOOKS)]
        return found

    def readable(self) -> str:
        """Return the text with its comments, and with each changed statement as clingo prints it."""
        source = self.file.source.text
        pieces = []
        position = 0
        for edit in sorted(self._edits()):
            pieces += [source[position : edit.start], edit.text]
            position = max(position, edit.end)
        return "".join(pieces) + source[position:]

    def _edits(self) -> list[_Edit]:
        code = self.file.code
        end_of_file = len(self.file.source.text)
        edits = [_Edit(include.start, include.end, "") for include in code.includes]
        edits += [_Edit(part.start, part.end, "") for part in code.parts]
        for statement in self.statements:
            span = self.parsed.span(statement.original)
            if span is None:
                # The statement is only implied, as that p and -p exclude each other.
                edits.append(_Edit(end_of_file, end_of_file, f"\n{statement.tree}"))
            elif statement.is_changed:
                edits.append(_Edit(*span, rewriting.printed(statement.tree) if statement.tree else ""))
        return edits
