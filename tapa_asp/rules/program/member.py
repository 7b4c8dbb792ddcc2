"""One rule file as it goes into a program: under its variant's names, and with colours only demanded."""

from collections.abc import Iterable
from typing import NamedTuple

from ..syntax import heads, rewriting
from ..syntax.outline import Atom, Outline, Statement
from ..syntax.trees import Tree
from ..vocabulary import BASE_RULES, HOOKS, SHADING
from .dependencies import Flow, Node
from .namespaces import Namespace
from .variant import Variant


class Entry(NamedTuple):
    statement: Statement
    tree: Tree | None
    """None if the statement is to have no effect."""
    is_changed: bool
    flow: Flow


class Member:
    def __init__(self, outline: Outline, variant: Variant | None, namespace: Namespace, lines_before: int) -> None:
        self.outline, self.file, self.variant, self.lines_before = outline, outline.file, variant, lines_before
        # A library file is written against its own constants.
        self.namespace = namespace._replace(constants={}) if self.file.folder == "library" else namespace
        self.entries = list(map(self._entry, outline.statements, outline.fresh_trees(lines_before)))

    def _entry(self, statement: Statement, tree: Tree) -> Entry:
        colours = self.variant is not None and any(a.defines and a.signature in SHADING for a in statement.atoms)
        if statement.is_ignored or (colours and statement.kind == "external"):
            return Entry(statement, None, True, Flow((), (), (), False))
        is_changed = rewriting.rename(statement, tree, *self.namespace)
        if colours:
            heads.demand_colours(tree)
        defined = [a for a in statement.atoms if a.defines and not (colours and a.signature in SHADING)]
        read = [a for a in statement.atoms if not a.defines or (colours and a.signature in SHADING)]
        flow = Flow(
            self._nodes(defined),
            self._nodes(read),
            self._nodes(atom for atom in read if atom.negated or atom.nested),
            any(atom.role == "chosen" for atom in defined),
        )
        return Entry(statement, tree, is_changed or colours, flow)

    def _nodes(self, atoms: Iterable[Atom]) -> list[Node]:
        nodes: list[Node] = []
        for atom in atoms:
            if atom.signature == ("off", 1):
                nodes += [("off", name) for name in ([atom.key] if atom.key else (*BASE_RULES, *HOOKS))]
            else:
                nodes.append(self.namespace.name_of(atom.signature))
        return nodes

    def readable(self) -> str:
        """The text with its comments, and with each changed statement as clingo prints it."""
        source = self.file.source.text
        edits = [(include.start, include.end, "") for include in self.file.code.includes]
        edits += [(start, end, "") for start, end in self.file.code.generate_parts]
        for entry in self.entries:
            span = self.outline.span(entry.statement)
            if not span:
                edits.append((len(source), len(source), f"\n{entry.tree}"))
            elif entry.is_changed:
                edits.append((*span, str(entry.tree or "")))
        parts, position = [], 0
        for start, end, text in sorted(edits):
            parts += [source[position:start], text]
            position = max(position, end)
        return "".join(parts) + source[position:]
